#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "vec3.hpp"

namespace footfall::test {

/// For exact comparison, since EXPECT_FLOAT_EQ forgives four ulps. The sign of a zero carries no meaning.
inline std::uint32_t bits(float value) { return std::bit_cast<std::uint32_t>(value + 0.0F); }
inline std::array<std::uint32_t, 3> bits(Vec3 value) { return {bits(value.x), bits(value.y), bits(value.z)}; }

/// FNV-1a.
inline std::uint32_t hash_of(std::string_view text) {
  std::uint32_t hash = 0x811C9DC5U;
  for (const char byte : text) {
    hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193U;
  }
  return hash;
}

}  // namespace footfall::test
