// What each command does once its flags are read. Each gives an exit status, or an error for 2.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "destination.hpp"
#include "warren/config/generator.hpp"
#include "warren/config/sweep.hpp"

namespace warren::cli {

enum class Exit : int { done = 0, unsound = 1, bad_input = 2, unknown = 3 };

// The flags that say how to read a file of Tiled's or LDtk's.
struct EditorFlags {
  std::optional<std::string> mapping;
  std::optional<std::string> project;
  std::vector<std::string> levels;
  std::optional<std::string> start;
  std::optional<std::string> goal;
  Figures figures;  // For a sketch or a saved level too.
};

// The recipe's defaults, then the config file, then the flags. `recipe` may be empty if the file
// names one.
Result<Generator> load_generator(const std::string& recipe, const std::optional<std::string>& path,
                                 const std::vector<Setting>& flags, const EditorFlags& editor);

// For a run that was given none.
std::string any_seed();

Result<Exit> run_generate(const Generator& generator, const std::optional<std::string>& seed,
                          const Destination& to);
Result<Exit> run_print_config(const Generator& generator, const std::optional<std::string>& seed,
                              const std::string& path);
Result<Exit> run_sweep(const Generator& generator, const SweepOptions& options, bool as_json);

// A file to be read, and the flags that go with it.
struct Input {
  std::string path;
  EditorFlags editor;
  std::optional<std::string> picture;  // Where to draw what is wrong.
  bool each_level = false;
  std::vector<std::string> abilities;
  std::vector<std::string> moves;
};

// "-" stands for standard input.
Result<std::string> read_input(const std::string& path, std::size_t limit);
ImportOptions import_options(const EditorFlags& editor);
Result<Document> load(const Input& from);
// Those of --ability and --move. An item's new ability takes the place of its old one.
Result<void> add_moves(const Input& from, Dungeon& dungeon);
// By which their items are no cause for doubt, though no door asks for them.
ImportOptions level_options(const Input& from);

// `change`, if any, is made to the document before it is written.
Result<Exit> run_convert(const Input& from, const Destination& to,
                         const std::function<Result<void>(Document&)>& change = {});
Result<Exit> run_solve(const Input& from, const SolveOptions& options, bool as_json);
Result<Exit> run_audit(const Input& from);

// Writes the drafted mapping to `output`, unless that is "-".
Result<Exit> run_inspect(const std::vector<std::string>& paths, const Input& flags,
                         const std::string& output);

struct MendFlags {
  std::optional<bool> mend;
  std::optional<bool> drops;
};

// Reports on the set that the files make together, or on the built-in one, and draws it if
// `to` names a file or a format. In side view, which flags or the set may ask for, it adds what
// would trap the player.
Result<Exit> run_templates(std::vector<std::string> paths, const EditorFlags& editor,
                           const MendFlags& flags, Destination to);
Result<Exit> run_print_templates(const std::string& path, bool side_view);

// The same two for themes.
Result<Exit> run_themes(const std::vector<std::string>& paths, const Destination& to);
Result<Exit> run_print_themes(const std::string& path);

// The same two for a temple's patterns. With no path, it checks the built-in ones.
Result<Exit> run_patterns(const std::optional<std::string>& path);
Result<Exit> run_print_patterns(const std::string& path);

// Checks a kit, and writes its sample to `output` unless that is "-"; or measures meshes.
Result<Exit> run_kit(const std::vector<std::string>& paths, const std::string& output);

struct FurnishFlags {
  std::vector<std::string> themes;
  std::optional<std::string> seed;
  std::optional<std::string> run;
};

Result<Exit> run_furnish(const Input& from, const FurnishFlags& flags, const Destination& to);

// The starter games, by the names of their folders.
std::vector<std::string> starter_kinds();
// Writes one into `folder`, which it makes if need be. It replaces no file.
Result<Exit> run_init(const std::string& kind, const std::string& folder);

// Writes to standard output, and gives `status` if that worked.
Result<Exit> print(std::string_view text, Exit status);

}  // namespace warren::cli
