#include "flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <map>

#include "destination.hpp"

namespace warren::cli {
namespace {

std::vector<std::string> subcommand_names(const CLI::App& command) {
  std::vector<std::string> names;
  for (const CLI::App* each : command.get_subcommands({})) names.push_back(each->get_name());
  return names;
}

Error unknown_flag(const CLI::App& command, const std::string& flag) {
  std::vector<std::string> flags;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) flags.push_back("--" + name);
  }
  std::vector<std::string> owners;
  if (const CLI::App* parent = command.get_parent()) {
    for (const CLI::App* sibling : parent->get_subcommands({})) {
      if (sibling->get_option_no_throw(flag) != nullptr) owners.push_back(sibling->get_name());
    }
  }
  return usage(fmt::format("{} has no option {}{}", command.get_name(), bare_or_quoted(flag),
                           owners.empty()
                               ? "; " + suggest(flag, flags)
                               : fmt::format(" (it belongs to {})", fmt::join(owners, ", "))));
}

}  // namespace

void add_options(CLI::App& command, const std::vector<OptionInfo>& options,
                 std::vector<Setting>& given) {
  for (const OptionInfo& option : options) {
    std::string flag = "--" + option.name;
    std::replace(flag.begin(), flag.end(), '_', '-');
    const std::string group = option.group.empty() ? "Options" : option.group;
    const auto note = [&given, flag](const std::string& text) { given.push_back({flag, text}); };
    if (option.kind == OptionKind::flag) {
      add_switch(command, flag, option.help, group,
                 [note](bool on) { note(on ? "true" : "false"); });
      continue;
    }
    CLI::Option* added = command.add_option_function<std::string>(flag, note, option.help);
    added->type_name(option.unit)->group(group)->take_last();
    if (option.kind == OptionKind::list) added->join(',');
    if (option.kind == OptionKind::files) added->join('\n');
    if (option.kind == OptionKind::file) added->trigger_on_parse();  // Graphs add up.
  }
}

void add_switch(CLI::App& command, const std::string& flag, const std::string& help,
                const std::string& group, const std::function<void(bool)>& set) {
  // CLI11 would show the negative as --no-x{false}, so it is a hidden flag of its own.
  const std::string negative = "--no-" + flag.substr(2);
  command
      .add_flag_function(
          flag, [set](std::int64_t count) { set(count > 0); }, help + "; or " + negative)
      ->group(group)
      ->check(CLI::IsMember({"1", "0", "true", "false"}).description(""))
      ->trigger_on_parse();
  command.add_flag_callback(negative, [set] { set(false); })
      ->group("")
      ->disable_flag_override()
      ->trigger_on_parse();
}

void add_text(CLI::App& command, const std::string& flag, const std::string& unit,
              const std::string& help, std::optional<std::string>& value) {
  command
      .add_option_function<std::string>(
          flag, [&value](const std::string& text) { value = text; }, help)
      ->type_name(unit)
      ->take_last();
}

Result<void> refuse_repeats(const CLI::App& program) {
  std::map<std::string, std::string> given;
  for (const CLI::App* command = &program; !command->get_subcommands().empty();) {
    command = command->get_subcommands().front();
    for (const CLI::Option* option : command->get_options()) {
      if (option->get_multi_option_policy() != CLI::MultiOptionPolicy::TakeLast ||
          option->get_items_expected_max() == 0)
        continue;
      for (const std::string& value : option->results()) {
        const std::string& first = given.emplace(option->get_name(), value).first->second;
        if (first != value)
          return usage(fmt::format("{} is given twice, as {} and as {}; give one",
                                   option->get_name(), in_quotes(first), in_quotes(value)));
      }
    }
  }
  return {};
}

Result<void> refuse_leftovers(const CLI::App& command) {
  const std::vector<std::string> choices = subcommand_names(command);
  const std::string_view noun = command.get_parent() == nullptr ? "command" : "recipe";
  for (const std::string& word : command.remaining()) {
    if (word == "--") continue;
    if (word.size() > 1 && word[0] == '-')
      return unknown_flag(command, word.substr(0, word.find('=')));
    if (choices.empty()) return usage("unexpected argument " + in_quotes(word));
    return usage(fmt::format("unknown {} {}; {}", noun, in_quotes(word), suggest(word, choices)));
  }
  if (choices.empty()) return {};
  if (command.get_subcommands().empty()) {
    const CLI::Option* config = command.get_option_no_throw("--config");
    if (config != nullptr && config->count() > 0) return {};  // It may name the recipe.
    return usage(fmt::format("name a {}: {}. --help says more", noun, fmt::join(choices, ", ")));
  }
  return refuse_leftovers(*command.get_subcommands().front());
}

}  // namespace warren::cli
