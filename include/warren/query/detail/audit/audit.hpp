#pragma once

#include "warren/query/audit.hpp"
#include "warren/query/detail/audit/all_checks.hpp"
#include "warren/query/detail/jumps/audit.hpp"

namespace warren {

WARREN_API std::vector<Fault> audit(const Dungeon& dungeon) {
  std::vector<Fault> faults = detail::audit_tiles(dungeon, detail::Survey::Scope::all);
  if (dungeon.gravity && (faults.empty() || faults[0].kind != FaultKind::malformed)) {
    const Result<void> ok = detail::side::Stage::takes(dungeon);
    if (!ok) return {{.message = ok.error().message}};
    detail::side::GravityAudit(dungeon, faults).run();
  }
  for (const auto& [kind, at, message] : dungeon.graph.doubts) {
    const bool unread = kind == DoubtKind::unread_way || kind == DoubtKind::unread_barrier;
    if (unread && faults.size() < detail::Survey::most_faults)
      faults.push_back({FaultKind::unread, at, message});
  }
  return faults;
}

}  // namespace warren
