#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "box.hpp"
#include "lanes.hpp"

namespace footfall {

/// Finds which of up to 32 boxes a sphere may reach, in six look-ups. Each axis is cut into slabs, and each slab knows
/// which boxes begin by it and which end in it or later.
class SlabIndex {
 public:
  static constexpr std::size_t kMostBoxes = 32;

  SlabIndex() = default;
  explicit SlabIndex(std::span<const Box> boxes);

  /// Bit i is set if box i overlaps the box round the sphere. It may also be set for a miss by less than a slab.
  [[nodiscard, gnu::always_inline]] std::uint32_t near(const Sphere& sphere) const {
    const Lanes center = lanes_of(sphere.center);
    const LaneMask from = slabs_of(center - sphere.radius);
    const LaneMask to = slabs_of(center + sphere.radius);
    return (ended_since_[0][from[0]] & begun_by_[0][to[0]]) & (ended_since_[1][from[1]] & begun_by_[1][to[1]]) &
           (ended_since_[2][from[2]] & begun_by_[2][to[2]]);
  }

 private:
  static constexpr int kSlabs = 32;
  using Table = std::array<std::array<std::uint32_t, kSlabs>, 3>;

  static Lanes lanes_of(Vec3 point) { return Lanes{point.x, point.y, point.z, 0}; }

  /// Never falls as a coordinate rises, and serves for boxes and spheres alike, so rounding can lose no overlap.
  [[nodiscard]] LaneMask slabs_of(Lanes point) const {
    const Lanes place = least_of(most_of(Lanes{}, (point - start_) * slabs_per_metre_), last_slab_);
    return reinterpret_cast<LaneMask>(place + rounder_) - reinterpret_cast<LaneMask>(rounder_);
  }

  Lanes start_{};
  Lanes slabs_per_metre_{};
  // Two constants, kept here because a WASM engine loads a vector faster than it builds one.
  Lanes last_slab_ = Lanes{} + (kSlabs - 1);
  /// Added to this, a float keeps its nearest whole number in its low bits.
  Lanes rounder_ = Lanes{} + 0x1p23F;
  Table begun_by_{};
  Table ended_since_{};
};

}  // namespace footfall
