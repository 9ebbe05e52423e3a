#pragma once

#include <array>
#include <limits>

#include "box.hpp"

#if defined(__SSE__)
#include <xmmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace footfall {

/// Four boxes, tested at once. A lane that was never set overlaps nothing.
class BoxQuad {
 public:
  void set(std::size_t lane, const Box& box) {
    low_[0][lane] = box.low.x;
    low_[1][lane] = box.low.y;
    low_[2][lane] = box.low.z;
    high_[0][lane] = box.high.x;
    high_[1][lane] = box.high.y;
    high_[2][lane] = box.high.z;
  }

  /// Bit i is set if box i overlaps `box`.
  [[nodiscard]] unsigned overlaps(const Box& box) const {
    return bits((low_[0] <= box.high.x) & (high_[0] >= box.low.x) & (low_[1] <= box.high.y) & (high_[1] >= box.low.y) &
                (low_[2] <= box.high.z) & (high_[2] >= box.low.z));
  }

 private:
  using Lanes = float __attribute__((vector_size(16)));
  using Mask = int __attribute__((vector_size(16)));

  static unsigned bits(Mask mask) {
#if defined(__SSE__)
    return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<__m128>(mask)));
#elif defined(__wasm_simd128__)
    return wasm_i32x4_bitmask(mask);
#else
    return static_cast<unsigned>((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
  }

  static constexpr float kNever = std::numeric_limits<float>::quiet_NaN();
  static constexpr Lanes kUnset{kNever, kNever, kNever, kNever};

  std::array<Lanes, 3> low_{kUnset, kUnset, kUnset};
  std::array<Lanes, 3> high_{kUnset, kUnset, kUnset};
};

}  // namespace footfall
