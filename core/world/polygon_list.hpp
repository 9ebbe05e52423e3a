#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "box_quad.hpp"
#include "polygon.hpp"

namespace footfall {

/// A box that every sphere that touches the polygon, by hits_sphere, must reach.
Box touch_bounds(const Polygon& polygon);

/// The polygons of one leaf, in order, with boxes by which those that a sphere cannot touch are skipped. Skipping
/// changes no result: every query of a leaf starts by asking whether the sphere touches.
class PolygonList {
 public:
  PolygonList() = default;
  /// `all` must outlive the list.
  PolygonList(std::span<const Polygon> all, std::span<const std::uint32_t> chosen);

  [[nodiscard]] bool empty() const { return polygons_.empty(); }

  /// Calls `visit(polygon)` in list order on each polygon that `sphere` touches, until one call gives true.
  /// A call may move the sphere; the rest of the list then sees it where it is.
  template <class Visit>
  bool any_touched(const Sphere& sphere, Visit&& visit) const {
    for (std::uint32_t at = next_touched(sphere, 0); at != kNone; at = next_touched(sphere, at + 1)) {
      if (visit(*polygons_[at])) {
        return true;
      }
    }
    return false;
  }

 private:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};
  /// Up to this many, testing every box is quicker than searching a hierarchy.
  static constexpr std::size_t kFewPolygons = 32;

  /// Up to four branches of the hierarchy. One with `first == last` is a single polygon.
  struct Fork {
    BoxQuad boxes;
    std::array<std::uint32_t, 4> first{};
    std::array<std::uint32_t, 4> last{};
    std::array<std::uint32_t, 4> fork{};
  };
  struct Item;

  /// The first place in the list, from `from` on, whose polygon the sphere touches.
  [[nodiscard]] std::uint32_t next_touched(const Sphere& sphere, std::uint32_t from) const {
    const Box reach = box_of({sphere.center, sphere.radius * 1.001F});
    if (!forks_.empty()) {
      return search(forks_.front(), sphere, reach, from, kNone);
    }
    std::uint64_t near = 0;
    for (std::size_t quad = from / 4; quad < quads_.size(); ++quad) {
      near |= std::uint64_t{quads_[quad].overlaps(reach)} << (4 * quad);
    }
    for (near = (near >> from) << from; near != 0; near &= near - 1) {
      const auto at = static_cast<std::uint32_t>(std::countr_zero(near));
      if (hits_sphere(*polygons_[at], sphere)) {
        return at;
      }
    }
    return kNone;
  }

  [[nodiscard]] std::uint32_t search(const Fork& fork, const Sphere& sphere, const Box& reach, std::uint32_t from,
                                     std::uint32_t best) const;
  std::uint32_t add_fork(std::span<Item> items);

  std::vector<const Polygon*> polygons_;
  /// A short list has the first, in list order, and a long one the second.
  std::vector<BoxQuad> quads_;
  std::vector<Fork> forks_;
};

}  // namespace footfall
