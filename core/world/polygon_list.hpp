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
    BoxQuad boxes;
    std::array<std::uint32_t, 4> first{};
    std::array<std::uint32_t, 4> last{};
    std::array<std::uint32_t, 4> fork{};
  };
  struct Item;

  static Box reach_of(const Sphere& sphere) { return box_of({sphere.center, sphere.radius * 1.001F}); }

  /// A bit for each place, from `from` on, at which the sphere reaches both the polygon's box and its plane.
  [[nodiscard, gnu::always_inline]] std::uint32_t near_bits(const Sphere& sphere, std::uint32_t from) const {
    const Box reach = reach_of(sphere);
    const float radius = sphere.radius - kEpsilon;
    std::uint32_t near = 0;
    for (std::size_t quad = from / 4; 4 * quad < polygons_.size(); ++quad) {
      if (const unsigned boxes = quads_[quad].boxes.overlaps(reach)) {
        const Lanes heights = quads_[quad].planes.distances(sphere.center);
        near |= (boxes & lane_bits((heights <= radius) & (heights >= -radius))) << (4 * quad);
      }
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
