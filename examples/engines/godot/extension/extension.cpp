// The class WarrenHandle. `handle.run(name, ...)` calls warren_NAME, and gives {value} or {error}.
// The addon's scripts are its only users.
#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "records.hpp"

namespace addon {
namespace {

struct Instance {
  void* handle = nullptr;
};

GDExtensionObjectPtr make_object(void* handle) {
  GDExtensionObjectPtr object =
      GODOT(ClassdbConstructObject, classdb_construct_object)(StringName("RefCounted").bytes);
  GODOT(ObjectSetInstance, object_set_instance)
  (object, StringName("WarrenHandle").bytes, new Instance{handle});
  return object;
}

// Converts to whichever handle a function takes. The library checks its kind.
struct AnyHandle {
  template <class T>
  operator T*() const {
    return static_cast<T*>(handle);
  }

  void* handle;
};

struct Call {
  AnyHandle self;
  std::vector<Variant> given;
  std::map<std::size_t, std::string> texts = {};

  // A missing or empty string is null.
  const char* text(std::size_t index) {
    const std::string& kept = texts[index] = index < given.size() ? given[index].text() : "";
    return kept.empty() ? nullptr : kept.c_str();
  }
  std::int32_t number(std::size_t index) {
    return index < given.size() ? given[index].number() : INT32_MIN;
  }
};

Variant failure(WarrenError* error) {
  Variant result = dictionary({{"error", warren_error_message(error)}});
  warren_free(error);
  return result;
}

Variant done(WarrenError* error) {
  return error != nullptr ? failure(error) : dictionary({{"value", true}});
}

// Calls a function whose last parameter is its result.
template <class Out, class Function, class... Arguments>
Variant result(Function function, Arguments... arguments) {
  Out out = {};
  if (WarrenError* error = function(arguments..., &out)) return failure(error);
  if constexpr (requires { to_godot(out); }) {
    return dictionary({{"value", to_godot(out)}});
  } else {
    return dictionary({{"value", Variant::of_object(make_object(out))}});
  }
}

Variant run(const std::string& name, Call c) {
  using Bytes = WarrenBuffer*;
  const char* verdict = nullptr;
  std::int32_t count = 0;
  if (name == "describe") return result<Bytes>(warren_describe);
  if (name == "tileset") return result<Bytes>(warren_tileset);
  if (name == "generator_new")
    return result<WarrenGenerator*>(warren_generator_new, c.text(0), c.text(1));
  if (name == "generator_text")
    return result<Bytes>(warren_generator_text, c.self, c.text(0), c.text(1));
  if (name == "generate") return result<WarrenDungeon*>(warren_generate, c.self, c.text(0));
  if (name == "load") return result<WarrenDungeon*>(warren_load, c.text(0), c.text(1));
  if (name == "contents") return result<WarrenContents>(warren_contents, c.self);
  if (name == "marker_details")
    return result<WarrenMarkerDetails>(warren_marker_details, c.self, c.number(0));
  if (name == "room_theme") return result<const char*>(warren_room_theme, c.self, c.number(0));
  if (name == "tile")
    return result<std::int32_t>(warren_tile, c.self, c.number(0), c.number(1), c.number(2));
  if (name == "field") return result<Bytes>(warren_field, c.self, c.text(0), c.number(1), "");
  if (name == "fingerprint") return result<Bytes>(warren_fingerprint, c.self);
  if (name == "export") return result<Bytes>(warren_export, c.self, c.text(0), c.text(1));
  if (name == "solve") return result<Bytes>(warren_solve, c.self, c.text(0), &verdict);
  if (name == "audit") return result<Bytes>(warren_audit, c.self, &count);
  if (name == "story") return result<Bytes>(warren_story, c.self);
  if (name == "purpose_of") return result<Bytes>(warren_purpose_of, c.self, c.number(0));
  if (name == "gravity") return result<Bytes>(warren_gravity, c.self);
  if (name == "sure_moves") return result<Bytes>(warren_sure_moves, c.self, c.text(0));
  if (name == "pieces") return result<WarrenPieces>(warren_pieces, c.self, c.text(0));
  if (name == "scene") return result<Bytes>(warren_scene, c.self, c.text(0), c.text(1));
  if (name == "game_new") return result<WarrenGame*>(warren_game_new, c.self, c.text(0), c.text(1));
  if (name == "game_save") return result<Bytes>(warren_game_save, c.self);
  if (name == "game_status") return result<WarrenStatus>(warren_game_status, c.self);
  if (name == "game_hint") return result<WarrenHint>(warren_game_hint, c.self);
  if (name == "game_barrier") return result<const char*>(warren_game_barrier, c.self, c.number(0));
  if (name == "game_taken") return result<std::int32_t>(warren_game_taken, c.self, c.number(0));
  if (name == "game_walk") return result<WarrenMove>(warren_game_walk, c.self, c.text(0));
  if (name == "game_play") return done(warren_game_play(c.self, c.text(0), c.number(1), c.text(2)));
  if (name == "game_touch") return done(warren_game_touch(c.self, c.number(0)));
  if (name != "query") return dictionary({{"error", "there is no such function"}});
  std::vector<std::int32_t> numbers;
  for (std::size_t i = 2; i < c.given.size(); ++i) numbers.push_back(c.number(i));
  return result<Bytes>(warren_query, c.self, c.text(0), c.number(1), numbers.data(),
                       static_cast<std::int32_t>(numbers.size()));
}

void on_call(void* /*method*/, GDExtensionClassInstancePtr instance,
             const GDExtensionConstVariantPtr* given, GDExtensionInt count,
             GDExtensionVariantPtr returned, GDExtensionCallError* /*error*/) {
  Call call = {{static_cast<Instance*>(instance)->handle}, {}};
  for (GDExtensionInt i = 1; i < count; ++i) call.given.push_back(Variant::copy_of(given[i]));
  run(count > 0 ? Variant::copy_of(given[0]).text() : "", std::move(call)).copy_to(returned);
}

void add_class(void* library, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  StringName name("WarrenHandle");
  GDExtensionClassCreationInfo2 info = {};
  info.is_exposed = 1;
  info.create_instance_func = [](void*) { return make_object(nullptr); };
  info.free_instance_func = [](void*, GDExtensionClassInstancePtr instance) {
    warren_free(static_cast<Instance*>(instance)->handle);
    delete static_cast<Instance*>(instance);
  };
  GODOT(ClassdbRegisterExtensionClass2, classdb_register_extension_class2)
  (library, name.bytes, StringName("RefCounted").bytes, &info);

  StringName run_name("run");
  StringName none("");
  Plain<GDEXTENSION_VARIANT_TYPE_STRING> no_hint;
  GDExtensionPropertyInfo returned = {
      GDEXTENSION_VARIANT_TYPE_DICTIONARY, none.bytes, none.bytes, 0, no_hint.bytes, 0};
  GDExtensionClassMethodInfo method = {};
  method.name = run_name.bytes;
  method.call_func = on_call;
  method.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG;
  method.has_return_value = 1;
  method.return_value_info = &returned;
  GODOT(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)
  (library, name.bytes, &method);
}

void remove_class(void* library, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE)
    GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)
  (library, StringName("WarrenHandle").bytes);
}

}  // namespace
}  // namespace addon

#ifdef _WIN32
#define ADDON_EXPORT __declspec(dllexport)
#else
#define ADDON_EXPORT __attribute__((visibility("default")))
#endif

extern "C" ADDON_EXPORT GDExtensionBool warren_godot_init(GDExtensionInterfaceGetProcAddress find,
                                                          GDExtensionClassLibraryPtr library,
                                                          GDExtensionInitialization* steps) {
  addon::find_function = find;
  *steps = {GDEXTENSION_INITIALIZATION_SCENE, library, addon::add_class, addon::remove_class};
  return 1;
}
