#include "slab_index.hpp"

namespace footfall {

SlabIndex::SlabIndex(std::span<const Box> boxes) {
  Box extent = kNowhere;
  for (const Box& box : boxes) {
    if (is_finite(box.low) && is_finite(box.high)) {
      extent.grow(box);
    }
  }
  extent = is_finite(extent.low) ? extent.padded(1e-3F) : Box{}.padded(1);
  // The first and last slabs lie outside every finite box.
  const Lanes width = most_of(lanes_of(extent.high - extent.low), Lanes{} + 1e-3F) / float{kSlabs - 2};
  start_ = lanes_of(extent.low) - width * 0.5F;
  slabs_per_metre_ = 1 / width;

  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const LaneMask first = slabs_of(lanes_of(boxes[i].low));
    const LaneMask last = slabs_of(lanes_of(boxes[i].high));
    for (int axis = 0; axis < 3; ++axis) {
      begun_by_[axis][first[axis]] |= 1U << i;
      ended_since_[axis][last[axis]] |= 1U << i;
    }
  }
  for (int axis = 0; axis < 3; ++axis) {
    for (int slab = 1; slab < kSlabs; ++slab) {
      begun_by_[axis][slab] |= begun_by_[axis][slab - 1];
      ended_since_[axis][kSlabs - 1 - slab] |= ended_since_[axis][kSlabs - slab];
    }
  }
}

}  // namespace footfall
