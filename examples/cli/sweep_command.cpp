// `warren sweep`, with its progress bar.
#include <fmt/format.h>

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "commands.hpp"
#include "sweep.hpp"

namespace warren::cli {
namespace {

void draw_bar(std::uint64_t done, std::uint64_t all) {
  const std::string bar(detail::to_size(done * 30 / all), '#');
  std::fputs(fmt::format("\r[{:.<30}] {}% of {} seeds", bar, done * 100 / all, all).c_str(),
             stderr);
}

}  // namespace

Result<Exit> run_sweep(const Recipe& recipe, const SweepOptions& options, bool as_json) {
  if (options.seeds.empty()) return Error{ErrorCode::bad_option, "sweep needs --seeds FIRST..LAST"};
  const Result<Maker> make = recipe.prepare();
  if (!make) return make.error();
  const bool terminal = isatty(2) != 0;
  const Result<SweepReport> report = sweep(*make, options, terminal ? draw_bar : Progress());
  if (terminal) std::fputs(fmt::format("\r{:64}\r", "").c_str(), stderr);
  if (!report) return report.error();
  return print((as_json ? sweep_json : sweep_text)(recipe, options, *report),
               report->failures.count == 0 ? Exit::done : Exit::unsound);
}

}  // namespace warren::cli
