// As much of Godot's extension interface as Warren needs: one type that holds any value.
#pragma once

#include <gdextension_interface.h>

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace addon {

inline GDExtensionInterfaceGetProcAddress find_function = nullptr;

// GODOT(VariantCall, variant_call) is that function of the engine's, looked up once.
#define GODOT(Type, name)                                                          \
  ([] {                                                                            \
    static const auto found =                                                      \
        reinterpret_cast<GDExtensionInterface##Type>(addon::find_function(#name)); \
    return found;                                                                  \
  }())

// A String, StringName or PackedByteArray, outside a Variant.
template <GDExtensionVariantType Type>
struct Plain {
  Plain() = default;
  Plain(const Plain&) = delete;
  Plain& operator=(const Plain&) = delete;
  ~Plain() { GODOT(VariantGetPtrDestructor, variant_get_ptr_destructor)(Type)(bytes); }

  std::uint64_t bytes[2] = {};
};

struct StringName : Plain<GDEXTENSION_VARIANT_TYPE_STRING_NAME> {
  explicit StringName(const char* text) {
    GODOT(StringNameNewWithLatin1Chars, string_name_new_with_latin1_chars)(bytes, text, 0);
  }
};

class Variant {
 public:
  Variant() = default;  // Null.
  Variant(bool flag) { from(GDEXTENSION_VARIANT_TYPE_BOOL, &flag); }
  Variant(std::int32_t number) {
    std::int64_t wide = number;
    from(GDEXTENSION_VARIANT_TYPE_INT, &wide);
  }
  Variant(const char* text) {
    Plain<GDEXTENSION_VARIANT_TYPE_STRING> string;
    GODOT(StringNewWithUtf8Chars, string_new_with_utf8_chars)(string.bytes, text);
    from(GDEXTENSION_VARIANT_TYPE_STRING, string.bytes);
  }
  Variant(const Variant& other) { GODOT(VariantNewCopy, variant_new_copy)(bytes_, other.bytes_); }
  Variant& operator=(Variant other) {
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Variant() { GODOT(VariantDestroy, variant_destroy)(bytes_); }

  static Variant copy_of(GDExtensionConstVariantPtr other) {
    Variant made;
    GODOT(VariantNewCopy, variant_new_copy)(made.bytes_, other);
    return made;
  }
  static Variant empty(GDExtensionVariantType type) {
    Variant made;
    GDExtensionCallError error;
    GODOT(VariantConstruct, variant_construct)(type, made.bytes_, nullptr, 0, &error);
    return made;
  }
  static Variant of_object(GDExtensionObjectPtr object) {
    Variant made;
    made.from(GDEXTENSION_VARIANT_TYPE_OBJECT, &object);
    return made;
  }
  static Variant of_bytes(const void* first, std::size_t count) {
    constexpr auto type = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
    Plain<type> array;
    {
      Variant sized = empty(type);
      sized.call("resize", static_cast<std::int32_t>(count));
      sized.into(type, array.bytes);
    }
    if (count > 0)
      std::memcpy(
          GODOT(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)(array.bytes, 0),
          first, count);
    Variant made;
    made.from(type, array.bytes);
    return made;
  }

  [[nodiscard]] bool is(GDExtensionVariantType type) const {
    return GODOT(VariantGetType, variant_get_type)(bytes_) == type;
  }

  // One that needs more than 32 bits becomes a number that no dungeon has a use for.
  std::int32_t number() {
    std::int64_t wide = INT32_MIN;
    if (is(GDEXTENSION_VARIANT_TYPE_INT)) into(GDEXTENSION_VARIANT_TYPE_INT, &wide);
    return wide < INT32_MIN || wide > INT32_MAX ? INT32_MIN : static_cast<std::int32_t>(wide);
  }
  std::string text() {
    if (!is(GDEXTENSION_VARIANT_TYPE_STRING)) return {};
    Plain<GDEXTENSION_VARIANT_TYPE_STRING> string;
    into(GDEXTENSION_VARIANT_TYPE_STRING, string.bytes);
    const auto to_utf8 = GODOT(StringToUtf8Chars, string_to_utf8_chars);
    std::string utf8(static_cast<std::size_t>(to_utf8(string.bytes, nullptr, 0)), '\0');
    to_utf8(string.bytes, utf8.data(), static_cast<GDExtensionInt>(utf8.size()));
    return utf8;
  }

  void call(const char* method, const Variant& argument) {
    const GDExtensionConstVariantPtr arguments[] = {argument.bytes_};
    Variant result;
    GDExtensionCallError error;
    GODOT(VariantCall, variant_call)
    (bytes_, StringName(method).bytes, arguments, 1, result.bytes_, &error);
  }
  void set(const Variant& key, const Variant& value) {
    GDExtensionBool valid = 0;
    GODOT(VariantSet, variant_set)(bytes_, key.bytes_, value.bytes_, &valid);
  }
  void copy_to(GDExtensionVariantPtr null) const {
    GODOT(VariantNewCopy, variant_new_copy)(null, bytes_);
  }

 private:
  void from(GDExtensionVariantType type, void* value) {
    GODOT(GetVariantFromTypeConstructor, get_variant_from_type_constructor)(type)(bytes_, value);
  }
  void into(GDExtensionVariantType type, void* value) {
    GODOT(GetVariantToTypeConstructor, get_variant_to_type_constructor)(type)(value, bytes_);
  }

  std::uint64_t bytes_[5] = {};  // As large as in an engine of double precision.
};

inline Variant dictionary(std::initializer_list<std::pair<const char*, Variant>> entries) {
  Variant made = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
  for (const auto& [key, value] : entries) made.set(key, value);
  return made;
}

}  // namespace addon
