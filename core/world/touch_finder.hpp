#pragma once

#include <bit>
#include <span>

#include "polygon_list.hpp"
#include "slab_index.hpp"

namespace footfall {

/// A bit for each polygon of a small shape.
using PolygonBits = std::uint32_t;

/// Says which polygons of a small shape a sphere touches, all at once and in no order.
class TouchFinder {
 public:
  static constexpr std::size_t kMostPolygons = SlabIndex::kMostBoxes;

  /// `polygons` must outlive it.
  explicit TouchFinder(std::span<const Polygon> polygons) : polygons_(polygons.data()) {
    std::array<Box, kMostPolygons> boxes;
    std::transform(polygons.begin(), polygons.end(), boxes.begin(), touch_bounds);
    index_ = SlabIndex(std::span(boxes).first(polygons.size()));
  }

  /// Of the polygons for which `wanted` gives true.
  template <class Wanted>
  [[nodiscard, gnu::always_inline]] PolygonBits touched_by(const Sphere& sphere, const Wanted& wanted) const {
    PolygonBits touched = 0;
    for (PolygonBits near = index_.near(with_slack(sphere)); near != 0; near &= near - 1) {
      const int place = std::countr_zero(near);
      if (is_touched(polygons_[place], sphere, wanted)) {
        touched |= 1U << static_cast<unsigned>(place);
      }
    }
    return touched;
  }

 private:
  const Polygon* polygons_;
  SlabIndex index_;
};

}  // namespace footfall
