#pragma once

#include "warren/io/detail/ldtk/print.hpp"
#include "warren/io/ldtk.hpp"

namespace warren {

WARREN_API Result<void> write_ldtk(const Document& document, const Sink& sink,
                                   const TiledOptions& options) {
  if (options.collision == Collision::outlines)
    return detail::fail(ErrorCode::bad_option,
                        {"LDtk has no outlines", detail::set_to("collision", "rectangles")});
  const Result<detail::TiledMap> map = detail::plan_map(document, options, /*for_ldtk=*/true);
  if (!map) return map.error();
  detail::LdtkProject project = {*map};
  if (auto ok = detail::plan_project(project); !ok) return ok;
  detail::tell_losses(*map, options);
  detail::LdtkPrinter(project, sink).print();
  return {};
}

WARREN_API Result<std::string> to_ldtk(const Document& document, const TiledOptions& options) {
  return detail::collect([&](const Sink& sink) { return write_ldtk(document, sink, options); });
}

}  // namespace warren
