#include "files.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <utility>
#include <vector>

#include "inputs.hpp"
#include "warren/config/formats.hpp"
#include "warren/io/file.hpp"

namespace warren::cli {
namespace {

constexpr int ending_signals[] = {
    SIGINT,
    SIGTERM,
#ifdef SIGHUP
    SIGHUP,
#endif
};

std::atomic<int> held_signal = 0;

void hold_signal(int signal) { held_signal = signal; }

// Holds back the signals that end the program, from the first piece that is written until its own
// end. Before that piece nothing is on the disk, so they may act at once.
class SignalGuard {
 public:
  SignalGuard() = default;
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;

  ~SignalGuard() {
    for (const auto& [signal, handler] : before_) std::signal(signal, handler);
    if (held_signal != 0) std::raise(held_signal);  // The files are whole by now, or gone.
  }

  // Gives up at the first piece after a signal.
  Result<void> write(const std::string& path, const Source& source) try {
    return write_file(path, [&](const Sink& sink) {
      return source([&](std::string_view piece) {
        if (before_.empty()) begin();
        sink(piece);
        if (held_signal != 0) throw Interrupted();
      });
    });
  } catch (const Interrupted&) {
    return Error{ErrorCode::file, "interrupted"};
  }

 private:
  struct Interrupted {};

  void begin() {
    for (const int signal : ending_signals) {
      const auto handler = std::signal(signal, hold_signal);
      if (handler == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
      before_.emplace_back(signal, handler);
    }
  }

  std::vector<std::pair<int, void (*)(int)>> before_;
};

// Removes a file at its end, unless `path` has been cleared.
struct Provisional {
  std::filesystem::path path;

  ~Provisional() {
    std::error_code ignored;
    if (!path.empty()) std::filesystem::remove(path, ignored);
  }
};

}  // namespace

Result<void> write_to(const std::string& path, const Source& source) {
  if (path == "-") return write_stream(stdout, "standard output", source);
  if (auto ok = refuse_input(path); !ok) return ok;
  // A pipe can block for ever, and has no draft to remove.
  return is_stream(path) ? write_file(path, source) : SignalGuard().write(path, source);
}

// An image that is there already may have been repainted, so it is never replaced. A new one is
// written before the map and removed if the map fails, so a failed run changes nothing.
Result<void> write_with_tileset(const std::string& path, const Source& map) {
  namespace fs = std::filesystem;
  if (path == "-" || is_stream(path)) {
    if (auto ok = write_to(path, map); !ok) return ok;
    fmt::print(stderr, "the map needs {}, which is written only beside a map saved with -o FILE\n",
               default_tileset_name);
    return {};
  }
  if (auto ok = refuse_input(path); !ok) return ok;
  const fs::path image = path_from(path).replace_filename(default_tileset_name);
  if (image == path_from(path)) {
    return Error{ErrorCode::bad_option,
                 fmt::format("-o: {} is the tileset's own name", default_tileset_name)};
  }
  const auto refuse = [&](const std::string& why) {
    return Error{ErrorCode::file, "cannot write " + path + " and its tileset: " + why};
  };
  std::error_code ignored;
  if (fs::is_regular_file(image, ignored)) return write_to(path, map);
  if (fs::exists(fs::symlink_status(image, ignored))) {
    return refuse(image.string() + " is in the way, and is not a file");
  }
  SignalGuard guard;
  if (auto ok = guard.write(image.string(), write_default_tileset); !ok) {
    return refuse(ok.error().message);
  }
  Provisional tileset = {image};
  Result<void> written = guard.write(path, map);
  if (written) tileset.path.clear();
  return written;
}

}  // namespace warren::cli
