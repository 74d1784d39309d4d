// The page's way into the library: a request as JSON in, bytes out. protocol.js lists the requests.
#include "answers.hpp"
#include "warren/io/json_read.hpp"

namespace warren::playground {
namespace {

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Those of the request's flags that are among `options`.
std::vector<Setting> settings_for(const std::vector<OptionInfo>& options, const Json& request) {
  const Json flags = request.value("flags", Json::object());
  std::vector<Setting> settings;
  for (const OptionInfo& option : options) {
    if (!flags.contains(option.name)) continue;
    std::string flag = "--" + option.name;
    std::replace(flag.begin(), flag.end(), '_', '-');
    settings.push_back({flag, flags[option.name]});
  }
  return settings;
}

// Leaves the matching C++ in `source`.
Result<Document> generate(const Json& request, std::string& source) {
  const auto no_files = [](const std::string& path, std::size_t) {
    return Error{ErrorCode::file, "the page cannot read " + path};
  };
  Result<Generator> generator = Generator::from_json("{}", {request.value("recipe", "")});
  if (!generator) return generator.error();
  std::vector<Setting> settings = settings_for(generator->options(), request);
  generator = generator->with(settings, no_files);
  if (!generator) return generator.error();
  const std::string seed = request.value("seed", "");
  settings.push_back({"seed", seed});
  for (const auto& [name, text] :
       settings) {  // Neither a command line nor a C string could carry it.
    if (text.find('\0') == text.npos) continue;
    return Error{ErrorCode::bad_input, fmt::format("{:?} holds a zero byte", text)};
  }
  source = generator->to_cpp(seed);
  return generator->generate(seed);
}

Result<std::string> answer(std::string_view text) {
  const Json request = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!request.is_object()) return Error{ErrorCode::bad_input, "some text is not valid Unicode"};
  const std::string wanted = request.value("want", "");
  if (wanted == "catalogue") return text_of(catalogue_json());
  if (wanted == "tileset") {
    std::string png;
    if (auto ok = write_default_tileset([&](std::string_view piece) { png += piece; }); !ok)
      return ok.error();
    return png;
  }

  FormatOptions look;
  look.picture.solving.warp_to_start = request.value("warp", false);
  if (auto ok = set_options(look.picture, settings_for(options_of(look.picture), request)); !ok) {
    return ok.error();
  }
  std::string source;
  const Result<Document> document =
      request.contains("graph") ? read_json(request.value("graph", "")) : generate(request, source);
  if (!document) return document.error();
  if (wanted != "view") return to_format(*document, wanted, look);
  const Result<Json> view = view_json(*document, look, source);
  if (!view) return view.error();
  return text_of(*view);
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
