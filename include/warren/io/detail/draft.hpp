// The hidden file that takes a write, and then the place of the old file.
#pragma once

#include <filesystem>
#include <random>
#include <system_error>

#include "warren/io/detail/open_file.hpp"

namespace warren::detail {

// It reaches the disk only with its first piece, so a process that is killed while it works out
// what to write leaves nothing. Unless it has replaced its target, it is removed with this object.
class Draft {
 public:
  // Errors call the target `name`, which must outlive the draft.
  Draft(std::filesystem::path target, std::string_view name)
      : target_(std::move(target)), name_(name) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    file_.reset();  // Windows cannot remove an open file.
    std::error_code ignored;
    if (!path_.empty()) std::filesystem::remove(path_, ignored);
  }

  Result<void> append(std::string_view piece) {
    if (auto ok = create_once(); !ok) return ok;
    return write_piece(file_.get(), name_, piece);
  }

  Result<void> replace_target() {
    if (auto ok = create_once(); !ok) return ok;
    if (auto ok = close_written(std::move(file_), name_); !ok) return ok;
    std::error_code error;
    std::filesystem::rename(path_, target_, error);
    if (error) return cannot("write", name_, error);
    path_.clear();
    return {};
  }

 private:
#ifdef _WIN32
  static constexpr const char* mode = "wb";  // msvcrt refuses "x". The name is random all the same.
#else
  static constexpr const char* mode = "wbx";
#endif

  Result<void> create_once() {
    namespace fs = std::filesystem;
    if (file_) return {};
    std::random_device random;
    fs::path path = target_.parent_path() / say({".warren-", random(), "-", random(), ".tmp"});
    file_ = open_file(path.string(), mode);
    if (!file_) return cannot("write", name_);
    path_ = std::move(path);
    std::error_code ignored;
    const fs::file_status old = fs::status(target_, ignored);
    if (fs::exists(old)) fs::permissions(path_, old.permissions(), ignored);
    return {};
  }

  std::filesystem::path target_;
  std::string_view name_;
  std::filesystem::path path_;  // Empty while there is nothing to remove.
  OpenFile file_;
};

}  // namespace warren::detail
