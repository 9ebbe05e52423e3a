#pragma once

#include <cstdint>
#include <optional>

#include "contact.hpp"
#include "rules.hpp"

namespace footfall {

/// The branch of adjust_offset that a sub-step took.
enum class OffsetArm : std::uint8_t {
  /// No contact plane, and not pressing on an obstacle.
  free,
  /// No contact plane: the part into the obstacle is dropped.
  along_obstacle,
  /// Pressing on an obstacle while on the ground: only the part along their crease is kept.
  crease,
  /// As that, but the two are parallel, so nothing is kept.
  no_crease,
  into_plane,
  /// Away from the plane: XY kept and Z solved.
  snapped,
  /// Away from a vertical plane: no Z would do.
  too_steep_to_snap,
  /// Away from the plane under `away_from_plane=project`.
  projected,
};

/// Why the push-out did or did not lift the trial position.
enum class PushOutArm : std::uint8_t { no_plane, no_cell, water, resting, too_far, lifted };

struct PushOut {
  PushOutArm arm = PushOutArm::no_plane;
  /// The foot centre's distance from the plane, and the distance that the rule wants. Set from `resting` on.
  float height = 0;
  float rest = 0;
  /// The vertical lift that was worked out. It is applied only if `arm` is `lifted`.
  float lift = 0;
};

/// All that adjust_offset reads, besides the offset.
struct Footing {
  std::optional<Contact> contact;
  std::optional<Vec3> sliding_normal;
  /// The trial position's cell, and the foot sphere there.
  CellId cell = 0;
  Vec3 foot_center;
  float foot_radius = 0;
};

struct AdjustedOffset {
  Vec3 offset;
  OffsetArm arm = OffsetArm::free;
  /// Whether it presses on the sliding normal. If not, that normal is no longer valid.
  bool pressing = false;
  PushOut push_out;
};

/// Steers one sub-step's offset along the ground and round the last obstacle, and says how far to lift the trial
/// position out of the ground. Retail: CTransition::adjust_offset, 0x0050a370. See docs/adjust-offset.md.
AdjustedOffset adjust_offset(Vec3 wanted, const Footing& footing, const Rules& rules);

}  // namespace footfall
