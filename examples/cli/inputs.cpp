#include "inputs.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>
#include <system_error>

#include "files.hpp"
#include "warren/io/file.hpp"
#include "warren/io/json_read.hpp"
#include "warren/model/fingerprint.hpp"

namespace warren::cli {
namespace {

struct Inputs {
  std::set<std::string> paths;
  std::string replaceable;
};

Inputs& inputs() {
  static Inputs all;
  return all;
}

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code missing;
  return std::filesystem::is_regular_file(path_from(a), missing) &&
         std::filesystem::equivalent(path_from(a), path_from(b), missing);
}

bool loses_nothing(const std::string& text, Rewrite kind) {
  using nlohmann::json;
  bool notes = false;
  const auto keep_top = [&](int depth, json::parse_event_t event, const json& parsed) {
    if (event == json::parse_event_t::key) {
      const auto& key = parsed.get_ref<const std::string&>();
      notes = notes || key == "comment" || key.starts_with('_') || key.starts_with('$');
    }
    return depth < 2 || event == json::parse_event_t::key ||
           event == json::parse_event_t::object_start || event == json::parse_event_t::array_start;
  };
  const json top = json::parse(text, keep_top, /*allow_exceptions=*/false);  // A comment fails.
  if (notes || !top.is_object()) return false;
  const bool dungeon = top.contains("rooms") && top["rooms"].is_array();
  if (kind != Rewrite::other_dungeon) return dungeon == (kind == Rewrite::same_dungeon);
  const Result<Document> old = read_json(text);
  return old && top.contains("fingerprint") &&
         top["fingerprint"] == fmt::format("{:016x}", fingerprint(old->dungeon));
}

}  // namespace

void note_input(std::string_view path) {
  inputs().paths.emplace(path == standard_input || path == "-" ? "/dev/stdin" : path);
}

Result<void> refuse_input(const std::string& path) {
  for (const std::string& input : inputs().paths) {
    if (input == inputs().replaceable || !is_same_file(path, input)) continue;
    return Error{
        ErrorCode::bad_option,
        fmt::format("will not write over {}, which this run is made from{}; name another file",
                    path, input == path ? "" : fmt::format(" (as {:?})", input))};
  }
  return {};
}

void allow_in_place(const std::string& input, const std::string& output, Rewrite kind) {
  if (!is_same_file(output, input)) return;
  const Result<std::string> text = read_file(input);
  if (text && loses_nothing(*text, kind)) inputs().replaceable = input;
}

}  // namespace warren::cli
