// The page's way into the library: a request as JSON in, bytes out. protocol.js lists the requests.
#include "answers.hpp"
#include "cpp_source.hpp"
#include "warren/io/json_read.hpp"

namespace warren::playground {
namespace {

using detail::JsonValue;

// Neither a command line nor a C string could carry it.
Result<void> refuse_zero_bytes(std::string_view text) {
  if (text.find('\0') == text.npos) return {};
  return detail::malformed({detail::in_quotes(text), " holds a zero byte"});
}

// Each value is a flag's text.
Result<void> set_flags(const std::vector<cli::Option>& options, JsonValue flags) {
  for (const cli::Option& option : options) {
    const JsonValue value = flags[option.name];
    if (!value) continue;
    if (auto ok = refuse_zero_bytes(value.text()); !ok) return ok;
    if (auto ok = cli::set_from_text(option, value.text()); !ok) return ok;
  }
  return {};
}

// Leaves the matching C++ in `source`.
Result<Document> generate(JsonValue request, std::string& source) {
  const std::string_view name = request["recipe"].text();
  const std::string_view seed = request["seed"].text();
  const Result<cli::Recipe> recipe = cli::find_recipe(name);
  if (!recipe) return recipe.error();
  if (auto ok = refuse_zero_bytes(seed); !ok) return ok.error();
  if (auto ok = set_flags(recipe->options, request["flags"]); !ok) return ok.error();
  source = cpp_source(*recipe, *cli::find_recipe(name), seed);
  return cli::make_document(*recipe, seed);
}

Result<std::string> answer(std::string_view text) {
  detail::JsonTree tree;
  if (auto ok = detail::parse_json(text, tree); !ok) return ok.error();
  const JsonValue request(tree, 0);
  const std::string_view wanted = request["want"].text();
  if (wanted == "catalogue") return catalogue_json();
  if (wanted == "tileset") return detail::collect(cli::write_default_tileset);

  cli::Look look;
  look.picture.solving.warp_to_start = request["warp"].flag();
  if (auto ok = set_flags(cli::options_of(look.picture), request["flags"]); !ok) return ok.error();
  std::string source;
  const Result<Document> document =
      request["graph"] ? read_json(request["graph"].text()) : generate(request, source);
  if (!document) return document.error();
  if (wanted == "view") return view_json(*document, look, source);
  return cli::to_format(*document, wanted, look);
}

// Good until the next request.
std::string reply;

}  // namespace
}  // namespace warren::playground

// False if the reply is an error's message.
extern "C" bool warren_ask(const char* request) {
  using warren::playground::reply;
  warren::Result<std::string> result = warren::playground::answer(request);
  if (!result) {
    reply = result.error().message;
    return false;
  }
  reply = std::move(*result);
  return true;
}

extern "C" const char* warren_reply() { return warren::playground::reply.data(); }
extern "C" std::size_t warren_reply_size() { return warren::playground::reply.size(); }
