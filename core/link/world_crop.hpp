#pragma once

#include <set>
#include <vector>

#include "box.hpp"
#include "description.hpp"
#include "mover.hpp"
#include "position.hpp"

namespace footfall {

/// Where movers have been.
class Paths {
 public:
  Paths(const Position& start, const Mover& mover);

  /// The places that follow are another body's. The margin is measured from the largest of them all.
  void start_body(const Position& start, const Mover& mover);
  /// Goes straight there from the last place.
  void line_to(const Position& feet);
  void jump_to(const Position& feet);
  /// A room that must be kept, wherever it is.
  void name(CellId cell) { named_.insert(cell); }

  /// The world without what lies more than `margin` metres from the movers. Beyond that the terrain goes on as it was
  /// at the edge, which takes almost no room in a link. Whether the movers fare the same there is not checked.
  [[nodiscard]] WorldDescription crop(const WorldDescription& world, float margin) const;

 private:
  class Cropper;

  CellId frame_;
  /// A sphere round the mover, in its own frame.
  Sphere body_;
  /// Of that sphere, a short step apart, in the frame of `frame_`'s landblock.
  std::vector<Vec3> centers_;
  std::set<CellId> named_;
};

/// A margin of this many metres lets a scene be made out. A house within it keeps all its rooms.
inline constexpr float kSurroundings = 6;

}  // namespace footfall
