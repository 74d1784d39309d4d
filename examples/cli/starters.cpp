// The command init, which writes out one of the games of examples/starters/.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

#include "commands.hpp"
#include "files.hpp"

namespace warren::cli {
namespace {

struct StarterFile {
  std::string_view kind;
  std::string_view name;
  std::string_view text;
};

// In order of kind. embed_starters.cmake writes the list.
constexpr StarterFile starter_files[] = {
#include "starter_files.inc"
};

std::string path_in(const std::string& folder, const StarterFile& file) {
  return fmt::format("{}{}{}", folder, folder.ends_with('/') ? "" : "/", file.name);
}

// All of the files, or none.
Result<void> write_starter(const std::vector<StarterFile>& files, const std::string& folder) {
  namespace fs = std::filesystem;
  std::error_code error;
  for (const StarterFile& file : files) {
    const std::string path = path_in(folder, file);
    if (!fs::exists(fs::symlink_status(path_from(path), error))) continue;
    return Error{ErrorCode::file,
                 fmt::format("{} is there already, so nothing was written; name another folder",
                             bare_or_quoted(path))};
  }
  const bool is_new = fs::create_directories(path_from(folder), error);
  if (error) {
    return Error{ErrorCode::file, fmt::format("cannot make the folder {}: {}",
                                              bare_or_quoted(folder), error.message())};
  }
  for (std::size_t done = 0; done < files.size(); ++done) {
    Result<void> written = write_to(path_in(folder, files[done]), source_of(files[done].text));
    if (written) continue;
    for (std::size_t i = 0; i < done; ++i) fs::remove(path_from(path_in(folder, files[i])), error);
    if (is_new) fs::remove(path_from(folder), error);
    return written;
  }
  return {};
}

}  // namespace

std::vector<std::string> starter_kinds() {
  std::vector<std::string> kinds;
  for (const StarterFile& file : starter_files) {
    if (file.name == "warren.json") kinds.emplace_back(file.kind);
  }
  return kinds;
}

Result<Exit> run_init(const std::string& kind, const std::string& folder) {
  std::vector<StarterFile> files;
  std::vector<std::string_view> names;
  for (const StarterFile& file : starter_files) {
    if (file.kind != kind) continue;
    files.push_back(file);
    names.push_back(file.name);
  }
  if (files.empty()) {
    return usage(fmt::format("{}; the kinds are {}",
                             kind.empty() ? "name a kind of game and a folder"
                                          : fmt::format("unknown kind {}", in_quotes(kind)),
                             fmt::join(starter_kinds(), ", ")));
  }
  if (folder.empty() || folder == "-")
    return usage(fmt::format("name a folder to write to, as in: warren init {} my-game", kind));
  if (auto ok = write_starter(files, folder); !ok) return ok.error();
  return print(fmt::format("Wrote to {}: {}\n"
                           "README.md says what each file is. Next, in that folder:\n"
                           "  warren generate --config warren.json --seed 1 -o level.png\n",
                           bare_or_quoted(folder), fmt::join(names, ", ")),
               Exit::done);
}

}  // namespace warren::cli
