// Every recipe, with extreme values written straight into its options through its table.
#include <variant>

#include "fuzz.hpp"
#include "warren/config/detail/config_file.hpp"

namespace fuzz {
namespace {

void fill(const std::vector<tables::Option>& fields, Choices& in);

struct Setter {
  Choices& in;

  void operator()(int* number) { *number = in.number(); }
  void operator()(bool* flag) { *flag = in.flag(); }
  void operator()(Size* size) { *size = in.size(); }
  void operator()(std::int64_t* number) {
    *number = in.flag() ? in.number() : (in.flag() ? INT64_MAX : INT64_MIN) ^ in.below(16);
  }
  void operator()(Coordinates* at) {
    (*this)(&at->x);
    (*this)(&at->y);
  }
  void operator()(Point* at) { *at = {in.number(), in.number()}; }
  void operator()(Interval* range) { *range = {in.number(), in.number()}; }
  void operator()(tables::Count count) { (*this)(count.value); }
  void operator()(RunLevel* run) { *run = {in.number(), in.number()}; }
  void operator()(std::string* text) {
    static constexpr std::array<const char*, 14> words = {
        "normal",   "boss", "start", "shop",  "junction", "secret",     "small",
        "boss_key", "raft", "arena", "vault", "lair",     "shortcut_1", ""};
    *text = words[static_cast<std::size_t>(in.below(words.size()))];
  }
  void operator()(const tables::Choice& choice) {
    choice.set(static_cast<std::size_t>(in.below(choice.words.size())));
  }
  void operator()(tables::Templates*) {}  // These five are files.
  void operator()(tables::ThemeFiles*) {}
  void operator()(tables::GraphSource*) {}
  void operator()(tables::MaskSource*) {}
  void operator()(tables::PatternFile*) {}
  void operator()(tables::Spawns* spawns) {
    spawns->on = true;
    for (SpawnTable& table : spawns->tables) {
      if (in.below(4) == 1) fill(tables::fields_of(table), in);
    }
  }
  void operator()(Spawn* spawn) { fill(tables::fields_of(*spawn), in); }
  void operator()(SpecialRoom* room) { fill(tables::fields_of(*room), in); }

  template <class T>
  void operator()(std::optional<T>* value) {
    (*this)(&value->emplace());
  }
  template <class T>
  void operator()(std::vector<T>* list) {
    list->resize(static_cast<std::size_t>(in.below(in.flag() ? 14 : 4)));
    for (T& each : *list) (*this)(&each);
  }
};

void fill(const std::vector<tables::Option>& fields, Choices& in) {
  for (int left = in.below(9); left > 0; --left) {
    std::visit(Setter{in}, fields[static_cast<std::size_t>(in.below(fields.size()))].field);
  }
}

}  // namespace

bool affordable(const tables::Recipe& recipe) {
  for (const tables::Option& option : recipe.options) {
    const std::string text = tables::to_text(option);
    Size size = {0, 1};
    if (option.name == "rooms" && !text.empty()) {
      if (slow(std::stoll(text), 1'000, max_rooms)) return false;
    } else if (option.name == "floors" && recipe.name == "delve") {
      if (slow(std::stoll(text), 3, max_floors)) return false;
    } else if (option.unit == "WxH" && !text.empty()) {
      size = {std::stoi(text), std::stoi(text.substr(text.find('x') + 1))};
      const bool screens =
          option.name == "slot_size" || recipe.name == "endless" || recipe.name == "platformer";
      if (screens ? slow(size.area(), 1'200, max_rooms) : slow(size)) return false;
    }
  }
  return true;
}

void options(std::string_view input) {
  Choices in(input);
  const std::vector<tables::Recipe> all = tables::registry();
  const tables::Recipe& recipe = all[static_cast<std::size_t>(in.below(all.size()))];
  const int seed = in.below(256);
  fill(recipe.options, in);
  if (!affordable(recipe)) return;
  std::vector<std::string> warnings;
  const auto make = recipe.prepare(warnings);
  if (!make) return;
  if (std::getenv("WARREN_FUZZ_SHOW") != nullptr) {  // NOLINT(concurrency-mt-unsafe)
    std::puts(tables::to_config(recipe, std::to_string(seed)).c_str());
    std::fflush(stdout);
  }
  insist(error_or_sound((*make)(seed)) == error_or_sound((*make)(seed + 1)),
         "whether the recipe succeeds depends on the seed");
}

}  // namespace fuzz
