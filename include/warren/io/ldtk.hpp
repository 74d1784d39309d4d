// A dungeon as a project for the LDtk editor and its loaders. Each floor is a level, with the
// terrain as an IntGrid, tile layers for the atlas and the art, and the objects of a Tiled map as
// entities.
#pragma once

#include <string>

#include "warren/io/detail/ldtk/print.hpp"
#include "warren/io/tiled_options.hpp"

namespace warren {

// It fails and costs as write_tmx does, and also needs square tiles and no art turned by a quarter.
// `portable` has no effect.
inline Result<void> write_ldtk(const Document& document, const Sink& sink,
                               const TiledOptions& options = {}) {
  if (options.collision == Collision::outlines)
    return detail::fail(ErrorCode::bad_option,
                        {"LDtk has no outlines; set collision to rectangles"});
  const Result<detail::TiledMap> map = detail::plan_map(document, options, /*for_ldtk=*/true);
  if (!map) return map.error();
  detail::LdtkProject project = {*map};
  if (auto ok = detail::plan_project(project); !ok) return ok;
  detail::tell_losses(*map, options);
  detail::LdtkPrinter(project, sink).print();
  return {};
}

// The same, as one string.
inline Result<std::string> to_ldtk(const Document& document, const TiledOptions& options = {}) {
  return detail::collect([&](const Sink& sink) { return write_ldtk(document, sink, options); });
}

}  // namespace warren
