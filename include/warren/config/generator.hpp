// A recipe with all its options, made from a config: what the command line runs, for a game.
#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/config/options.hpp"
#include "warren/io/document.hpp"
#include "warren/populate/themes.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// What a Generator is made with, besides its config.
struct ConfigOptions {
  // The recipe, for a config that names none. One that names another is refused.
  std::string recipe = {};
  std::vector<Setting> settings = {};  // These override the config, as flags do.
  FileReader files = {};               // For a game that reads from an archive. Unset, the disk.
  FolderReader folders = {};           // Lists the folders of that archive. Unset, the disk.
  // These three are for rooms from an editor, and are described in ImportOptions. `mapping`
  // takes the place of the config's.
  std::string mapping = {};
  std::string project = {};
  Sink uses = {};
};

namespace detail {
struct GeneratorData;
}

// It owns its templates and tables, and never changes. So copies are cheap, and any number of
// threads may use one. Making it reads and checks the files; `generate` checks the options' values.
class Generator {
 public:
  // A move copies, so that no generator is ever empty.
  WARREN_API Generator(const Generator& other) noexcept;
  // Constant time: the two then share their data.
  WARREN_API Generator& operator=(const Generator& other) noexcept;
  WARREN_API ~Generator();

  // From a config or a saved dungeon. The paths in it go to options.files as they are written.
  WARREN_API static Result<Generator> from_json(std::string_view text,
                                                const ConfigOptions& options = {});
  // The same, with those paths taken from the file's own folder. Errors in it begin with `path`.
  WARREN_API static Result<Generator> from_file(const std::string& path,
                                                const ConfigOptions& options = {});
  // The generator that made a dungeon, with its seed.
  WARREN_API static Result<Generator> from_document(const Document& document);

  // Another generator, with some options changed: `with({{"rooms", "40"}, {"items", "raft"}})`.
  WARREN_API Result<Generator> with(const std::vector<Setting>& settings,
                                    const FileReader& files = {}) const;

  // The dungeon, with all that is needed to make it again. It costs what the recipe does.
  WARREN_API Result<Document> generate(Seed seed) const;
  // The document keeps a text seed as it was typed. It must be UTF-8, and not empty.
  template <std::convertible_to<std::string_view> Text>
  Result<Document> generate(const Text& seed) const {
    return generate_from_text(seed);
  }

  // Its name, such as "temple".
  [[nodiscard]] WARREN_API std::string_view recipe() const;
  // The config's own, if it has one.
  [[nodiscard]] WARREN_API const std::optional<std::string>& seed() const;
  // With their present values, in the order of help.
  [[nodiscard]] WARREN_API std::vector<OptionInfo> options() const;
  // What in its templates or graph may not be as meant, such as a role that no room will have.
  [[nodiscard]] WARREN_API const std::vector<std::string>& warnings() const;

  // A config of every value, with its files and tables embedded. It has `seed` unless that is
  // empty. If `folder` is where it will be saved, the paths of the rooms' art begin there.
  [[nodiscard]] WARREN_API std::string to_json(std::string_view seed = {},
                                               const std::string& folder = {}) const;
  // A C++ program that makes the same dungeon with no config, and prints its fingerprint.
  [[nodiscard]] WARREN_API std::string to_cpp(std::string_view seed) const;

 private:
  friend struct detail::GeneratorData;

  explicit Generator(const detail::GeneratorData* data) : data_(data) {}
  WARREN_API Result<Document> generate_from_text(std::string_view seed) const;

  // It counts its owners, as <memory> would add half to the time that this header takes to compile.
  const detail::GeneratorData* data_;
};

// A recipe, described for a front end.
struct RecipeInfo {
  std::string name = {};                 // As a config names it.
  std::string summary = {};              // One line, for help.
  std::vector<OptionInfo> options = {};  // With their defaults.
};

// Every recipe that a Generator can run.
WARREN_API std::vector<RecipeInfo> all_recipes();

// The recipe that a config or a saved dungeon is for. None of the files that it names is read.
WARREN_API Result<std::string> recipe_of_config(const std::string& path,
                                                const FileReader& files = {});

// One set from these files, as the option `templates` names them. With none, the built-in set.
WARREN_API Result<TemplateSet> load_templates(const std::vector<std::string>& paths,
                                              const ImportOptions& options = {});

// The same for the option `themes`.
WARREN_API Result<ThemeSet> load_themes(const std::vector<std::string>& paths,
                                        const ImportOptions& options = {});

// A dungeon or a graph in JSON, or a level as import_level takes it. With `options.figures`,
// text that is not JSON is a sketch, and a saved level takes those in place of its own. Errors
// begin with `path`.
WARREN_API Result<Document> load_document(const std::string& path,
                                          const ImportOptions& options = {});

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/config/detail/generator.hpp"
#endif
