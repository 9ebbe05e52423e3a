#pragma once

#include <limits>

#if defined(__SSE__)
#include <xmmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace footfall {

/// Four floats worked on at once. Each lane rounds exactly as a lone float does.
using Lanes = float __attribute__((vector_size(16)));
/// What comparing Lanes gives.
using LaneMask = int __attribute__((vector_size(16)));

/// Every comparison with it is false.
inline constexpr float kUnsetLane = std::numeric_limits<float>::quiet_NaN();
inline constexpr Lanes kUnsetLanes{kUnsetLane, kUnsetLane, kUnsetLane, kUnsetLane};

/// These give `a` where either is NaN, as std::min and std::max do.
inline Lanes least_of(Lanes a, Lanes b) { return b < a ? b : a; }
inline Lanes most_of(Lanes a, Lanes b) { return a < b ? b : a; }

/// Bit i is set if lane i is true.
inline unsigned lane_bits(LaneMask mask) {
#if defined(__SSE__)
  return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<__m128>(mask)));
#elif defined(__wasm_simd128__)
  return wasm_i32x4_bitmask(mask);
#else
  return static_cast<unsigned>((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

}  // namespace footfall
