#pragma once

#include <cstddef>
#include <optional>

#include "events.hpp"
#include "mover.hpp"
#include "survey.hpp"
#include "tick_scene.hpp"

// Plain measurements of a mover against what it met, for a sentence to quote. The physics uses none of them.

namespace footfall {

/// No one steps or lands on these.
bool is_creature_spheres(const Instance& instance);

/// A mover at one place, and one polygon, cylinder or sphere that a test reported.
/// Heights are above the mover's feet, which are the lowest point of its foot sphere.
class Encounter {
 public:
  /// `test` must not be of terrain.
  Encounter(const TickScene& scene, const Mover& mover, const SurfaceTested& test, const Position& at);

  /// How far the part reaches into one of the mover's spheres. It is negative if they are apart.
  [[nodiscard]] float depth(std::size_t sphere) const;
  /// The foot sphere, unless the part reaches only the head.
  [[nodiscard]] std::size_t touched_sphere() const;
  /// The heights of the part's lowest and highest points.
  [[nodiscard]] float bottom() const { return extent().low.z - feet(); }
  [[nodiscard]] float top() const { return extent().high.z - feet(); }
  /// Whether the foot centre is within the part's outline, seen from above.
  [[nodiscard]] bool is_over() const;
  /// The height of the part's underside where it is nearest to a sphere.
  [[nodiscard]] float underside(std::size_t sphere) const;
  /// For a sphere object: the normal at which the foot would rest on it, if it were lifted straight up.
  [[nodiscard]] Vec3 resting_normal() const;

  /// A polygon that a mover could stand on after a climb.
  struct Tread {
    /// Where it is nearest to the foot.
    float height = 0;
    /// How far the foot sphere is from touching it, and how far the foot must rise to rest on its plane.
    float gap = 0;
    float lift = 0;
  };

  /// For a polygon: the nearest that is above the feet, has an upward part over `least_z`, and is it or joins it.
  [[nodiscard]] std::optional<Tread> tread(float least_z) const;

 private:
  [[nodiscard]] float feet() const { return mover_.foot().center.z - mover_.foot().radius; }
  [[nodiscard]] Box extent() const;

  Solid solid_;
  std::size_t part_ = 0;
  /// The mover's centre is inside the solid, and the part is only the polygon nearest to it.
  bool buried_ = false;
  /// With its spheres in the solid's frame.
  Mover mover_;
};

struct Drop {
  /// Under the mover's feet.
  float depth = 0;
  /// Only its cell, instance, part and body are set.
  SurfaceTested surface;
};

/// The next surface straight under the foot centre, whichever cell it belongs to. Nothing if there is none.
/// A body counts if it can be stood on.
std::optional<Drop> drop_under(const TickScene& scene, const Mover& mover, const Position& at);

}  // namespace footfall
