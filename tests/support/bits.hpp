#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "vec3.hpp"

namespace footfall::test {

/// For exact comparison, since EXPECT_FLOAT_EQ forgives four ulps. The sign of a zero carries no meaning.
inline std::uint32_t bits(float value) { return std::bit_cast<std::uint32_t>(value + 0.0F); }
inline std::array<std::uint32_t, 3> bits(Vec3 value) { return {bits(value.x), bits(value.y), bits(value.z)}; }

}  // namespace footfall::test
