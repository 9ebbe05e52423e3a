#pragma once

#include <optional>

#include "keys.hpp"
#include "vec3.hpp"

namespace footfall {

/// What the player asks for in one tick. A mover with a Character is *keyed*, and takes `keys` and `heading`. Any
/// other takes the move and the jump.
struct Controls {
  /// The wanted ground velocity along the landblock's axes, in m/s.
  float move_x = 0;
  float move_y = 0;
  /// A launch speed. It is dropped unless the body is on walkable ground.
  float jump = 0;
  Keys keys;
  /// Face this way at once, in degrees clockwise from north. It is for a stick or a waypoint: no key does it.
  std::optional<float> heading;
  /// The game draws no frame in this tick. It has no effect without a frame clock.
  bool hitch = false;
  /// In a replay, the tick's own length in seconds.
  std::optional<float> dt;
  /// In a replay, the walk that was recorded, in place of the move: metres in the mover's own frame, where +Y is ahead.
  std::optional<Vec3> offset;

  /// The same without the two that act only once, `jump` and `heading`.
  [[nodiscard]] Controls held() const { return {move_x, move_y, 0, keys, std::nullopt, hitch, dt, offset}; }

  bool operator==(const Controls&) const = default;
};

}  // namespace footfall
