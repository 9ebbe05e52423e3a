#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "polygon.hpp"
#include "quads.hpp"

namespace footfall {

/// A box that every sphere that touches the polygon, by hits_sphere, must reach.
Box touch_bounds(const Polygon& polygon);

/// Polygons in order, with boxes by which those that a sphere cannot touch are skipped. Skipping changes no result:
/// every query of a leaf starts by asking whether the sphere touches.
class PolygonList {
 public:
  /// Up to this many, testing every box is quicker than searching a hierarchy.
  static constexpr std::size_t kFewPolygons = 32;

  PolygonList() = default;
  /// `all` must outlive the list.
  PolygonList(std::span<const Polygon> all, std::span<const std::uint32_t> chosen);

  [[nodiscard]] bool empty() const { return polygons_.empty(); }

  /// Calls `visit(polygon)` in list order on each polygon that `sphere` touches, until one call gives true.
  /// A call may move the sphere; the rest of the list then sees it where it is.
  template <class Visit>
  bool any_touched(const Sphere& sphere, Visit&& visit) const {
    for (std::uint32_t from = 0; from < polygons_.size(); ++from) {
      from = forks_.empty() ? scan(sphere, from) : search(forks_.front(), sphere, from, kNone);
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

  /// Up to four branches of the hierarchy. One with `first == last` is a single polygon.
  struct Fork {
    /// Of each branch's box, by axis.
    std::array<Lanes, 3> low{kUnsetLanes, kUnsetLanes, kUnsetLanes};
    std::array<Lanes, 3> high{kUnsetLanes, kUnsetLanes, kUnsetLanes};
    std::array<std::uint32_t, 4> first{};
    std::array<std::uint32_t, 4> last{};
    std::array<std::uint32_t, 4> fork{};

    void set_box(std::size_t lane, const Box& box);
    /// A bit for each box that the sphere itself reaches. A resting one reaches far fewer than a box round it would.
    [[nodiscard]] unsigned reached_by(const Sphere& sphere) const;
  };
  struct Item;

  static Sphere with_slack(const Sphere& sphere) { return {sphere.center, sphere.radius * 1.001F}; }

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

  // Each gives the first place in the list, from `from` on, whose polygon the sphere touches.
  [[nodiscard]] std::uint32_t scan(const Sphere& sphere, std::uint32_t from) const {
    for (std::uint32_t near = near_bits(sphere, from); near != 0; near &= near - 1) {
      const auto at = static_cast<std::uint32_t>(std::countr_zero(near));
      if (hits_sphere(*polygons_[at], sphere)) {
        return at;
      }
    }
    return kNone;
  }
  [[nodiscard]] std::uint32_t search(const Fork& fork, const Sphere& sphere, std::uint32_t from,
                                     std::uint32_t best) const;

  std::uint32_t add_fork(std::span<Item> items);

  std::vector<const Polygon*> polygons_;
  /// A short list has the first, in list order, and a long one the second.
  std::vector<Quad> quads_;
  std::vector<Fork> forks_;
};

}  // namespace footfall
