// The commands that read config files and template files.
#pragma once

#include "commands.hpp"
#include "config.hpp"

namespace warren::cli {

// A flag's text is kept until every flag is known, so that an unknown one is reported first.
struct Given {
  const Option* option;
  std::string text;
};

// The recipe's defaults, then the config file, then the flags, with all template files read.
// `recipe` may be empty if the file names one.
Result<Config> settle(std::string_view recipe, const std::optional<std::string>& config_path,
                      const std::vector<Given>& given);

Result<Exit> run_print_config(const Config& config, const std::string& path);

// Reports on the set that the files make together, or on the built-in one.
Result<Exit> run_templates(const std::vector<std::string>& paths);
Result<Exit> run_print_templates();

}  // namespace warren::cli
