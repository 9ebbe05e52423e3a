#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "description.hpp"
#include "polygon.hpp"
#include "quads.hpp"

namespace footfall {

/// A box that every sphere that touches the polygon, by hits_sphere, must reach.
Box touch_bounds(const Polygon& polygon);

/// What to hold against touch_bounds, since rounding grows with the sphere too.
inline Sphere with_slack(const Sphere& sphere) { return {sphere.center, sphere.radius * 1.001F}; }

struct EveryPolygon {
  bool operator()(const Polygon& /*polygon*/) const { return true; }
};

/// Asks the cheapest question first.
template <class Wanted>
[[gnu::always_inline]] inline bool is_touched(const Polygon& polygon, const Sphere& sphere, const Wanted& wanted) {
  return reaches_plane(polygon, sphere) && wanted(polygon) && hits_sphere(polygon, sphere);
}

/// Polygons in order, with boxes by which those that a sphere cannot touch are skipped. Skipping changes no result:
/// every query of a leaf starts by asking whether the sphere touches.
class PolygonList {
 public:
  /// Up to this many, testing every box is quicker than searching a hierarchy.
  static constexpr std::size_t kFewPolygons = 32;

  PolygonList() = default;
  /// `all` must outlive the list.
  PolygonList(std::span<const Polygon> all, std::span<const std::uint32_t> chosen,
              ShortCuts short_cuts = ShortCuts::on);

  [[nodiscard]] bool empty() const { return polygons_.empty(); }
  [[nodiscard]] std::span<const Polygon* const> all() const { return polygons_; }

  /// Calls `visit(polygon)` in list order on each polygon that `sphere` touches, until one call gives true.
  /// A call may move the sphere; the rest of the list then sees it where it is.
  template <class Visit>
  bool any_touched(const Sphere& sphere, Visit&& visit) const {
    return any_touched(sphere, EveryPolygon{}, visit);
  }

  /// The same, for the polygons for which `wanted` gives true. Its answers must not change meanwhile.
  template <class Wanted, class Visit>
  bool any_touched(const Sphere& sphere, const Wanted& wanted, Visit&& visit) const {
    for (std::uint32_t from = 0; from < polygons_.size(); ++from) {
      if (!quads_.empty()) {
        from = scan(sphere, from, wanted);
      } else if (!forks_.empty()) {
        from = search(sphere, from, wanted);
      } else if (!is_touched(*polygons_[from], sphere, wanted)) {
        continue;
      }
      if (from == kNone || visit(*polygons_[from])) {
        return from != kNone;
      }
    }
    return false;
  }

  /// For a short list. False means that the sphere touches no polygon.
  [[nodiscard]] bool is_near(const Sphere& sphere) const { return near_bits(sphere, 0) != 0; }

 private:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  struct Quad {
    BoxQuad boxes;
    PlaneQuad planes;
  };

  /// Up to four branches of the hierarchy, by rising `first`. One with `first == last` is a single polygon.
  struct Fork {
    BoxQuad boxes;
    /// The least and the greatest place in the list that each branch holds.
    LaneMask first{};
    LaneMask last{};
    std::array<std::uint32_t, 4> fork{};
  };
  struct Item;

  /// A bit for each place, from `from` on, at which the sphere reaches both the polygon's box and its plane.
  [[nodiscard, gnu::always_inline]] std::uint32_t near_bits(const Sphere& sphere, std::uint32_t from) const {
    const float radius = sphere.radius - kEpsilon;
    std::uint32_t near = 0;
    std::uint32_t place = 0;
    for (const Quad& quad : quads_) {
      const Lanes heights = quad.planes.distances(sphere.center);
      if (const unsigned planes = lane_bits((heights <= radius) & (heights >= -radius))) {
        near |= (planes & quad.boxes.overlaps(box_of(with_slack(sphere)))) << place;
      }
      place += 4;
    }
    return (near >> from) << from;
  }

  // Each gives the first place in the list, from `from` on, whose polygon is wanted and touched.
  template <class Wanted>
  [[nodiscard]] std::uint32_t scan(const Sphere& sphere, std::uint32_t from, const Wanted& wanted) const {
    for (std::uint32_t near = near_bits(sphere, from); near != 0; near &= near - 1) {
      const auto at = static_cast<std::uint32_t>(std::countr_zero(near));
      if (is_touched(*polygons_[at], sphere, wanted)) {
        return at;
      }
    }
    return kNone;
  }
  template <class Wanted>
  [[nodiscard, gnu::noinline]] std::uint32_t search(const Sphere& sphere, std::uint32_t from,
                                                    const Wanted& wanted) const;

  std::uint32_t add_fork(std::span<Item> items);

  std::vector<const Polygon*> polygons_;
  /// A short list has the first, in list order, and a long one the second. Without short cuts it has neither.
  std::vector<Quad> quads_;
  std::vector<Fork> forks_;
};

template <class Wanted>
std::uint32_t PolygonList::search(const Sphere& sphere, std::uint32_t from, const Wanted& wanted) const {
  // Each level of at most 16 leaves three branches waiting.
  std::array<std::uint32_t, 64> waiting;
  waiting[0] = 0;
  const Sphere reach = with_slack(sphere);
  constexpr int kNoneYet = std::numeric_limits<int>::max();
  int best = kNoneYet;
  for (std::size_t count = 1; count > 0;) {
    const Fork& fork = forks_[waiting[--count]];
    const LaneMask in_range = (fork.first < best) & (fork.last >= static_cast<int>(from));
    const unsigned near = fork.boxes.reached_by(reach) & lane_bits(in_range);
    const unsigned single = lane_bits(fork.first == fork.last);
    for (unsigned lanes = near & single; lanes != 0; lanes &= lanes - 1) {
      const int place = fork.first[std::countr_zero(lanes)];
      if (is_touched(*polygons_[static_cast<std::size_t>(place)], sphere, wanted)) {
        best = place;
        break;
      }
    }
    // The earliest branch goes on top, since a touch there rules out most of the others.
    for (unsigned lanes = near & ~single; lanes != 0;) {
      const auto lane = static_cast<unsigned>(std::bit_width(lanes) - 1);
      waiting[count++] = fork.fork[lane];
      lanes ^= 1U << lane;
    }
  }
  return best == kNoneYet ? kNone : static_cast<std::uint32_t>(best);
}

}  // namespace footfall
