#include "warren/io/file.hpp"

#include <new>
#include <random>

#include "samples.hpp"

using namespace warren;
using namespace samples;
namespace fs = std::filesystem;

TEST_CASE("files") {
  const fs::path folder =
      fs::temp_directory_path() / fmt::format("warren-{}", std::random_device()());
  REQUIRE(fs::create_directory(folder));
  const std::string path = (folder / "map").string();
  REQUIRE(bool(write_file(path, "old")));

  SUBCASE("a source that fails leaves the old file and no draft") {
    const auto written = write_file(path, [](const Sink& sink) -> Result<void> {
      sink("half");
      return Error{ErrorCode::bad_input, "no"};
    });
    CHECK(written.error().message == "no");
    CHECK(must(read_file(path)) == "old");
    CHECK(std::distance(fs::directory_iterator(folder), fs::directory_iterator()) == 1);
  }
  SUBCASE("a source that throws leaves the old file and no draft") {
    const Source source = [](const Sink& sink) -> Result<void> {
      sink("half");
      throw std::bad_alloc();
    };
    CHECK_THROWS_AS((void)write_file(path, source), std::bad_alloc);
    CHECK(must(read_file(path)) == "old");
    CHECK(std::distance(fs::directory_iterator(folder), fs::directory_iterator()) == 1);
  }
  SUBCASE("there is no draft before the first piece, and a source may send none") {
    CHECK(bool(write_file(path, [&](const Sink&) -> Result<void> {
      CHECK(std::distance(fs::directory_iterator(folder), fs::directory_iterator()) == 1);
      return {};
    })));
    CHECK(must(read_file(path)).empty());
  }
  SUBCASE("a link stays a link, and its target keeps its permissions") {
    const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(path, own);
    fs::create_symlink("map", folder / "link");
    CHECK(bool(write_file((folder / "link").string(), "new")));
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(must(read_file(path)) == "new");
    CHECK(fs::status(path).permissions() == own);
  }
  SUBCASE("errors name the file") {
    CHECK(read_file(path, 2).error().code == ErrorCode::too_large);
    CHECK(must(read_file(path, 3)) == "old");
    CHECK(has(read_file(path + "s").error().message, "cannot read " + path));
    CHECK(read_file(folder.string()).error().code == ErrorCode::file);
    CHECK(has(write_file(path + "s/map", "").error().message, "cannot write " + path));
    CHECK(write_file(folder.string(), "").error().code == ErrorCode::file);
  }
  fs::remove_all(folder);
}
