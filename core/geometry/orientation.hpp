#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "frame.hpp"
#include "pitch.hpp"

// Which way a mover faces. Normalising twice can change the last bit, so each of these does it exactly as often as
// the game does.

namespace footfall {

/// The orientations that a sweep starts from and aims for.
struct Turn {
  Quaternion from;
  Quaternion to;

  bool operator==(const Turn&) const = default;
};

/// By its bits, which is quick enough to ask in every tick. Each operation here leaves the identity exactly as it is.
inline bool is_identity(const Quaternion& rotation) {
  using Words = std::array<std::uint64_t, 2>;
  const auto words = std::bit_cast<Words>(rotation);
  constexpr auto kIdentity = std::bit_cast<Words>(Quaternion{});
  return ((words[0] ^ kIdentity[0]) | (words[1] ^ kIdentity[1])) == 0;
}

/// Retail: Frame::set_rotate, 0x00535080.
Quaternion normalised(Quaternion rotation, Arithmetic arithmetic);

/// `rotation` after a turn of `radians` anticlockwise about its own Z axis. It is normalised even when that is 0.
/// Retail: Frame::grotate, 0x005357a0.
Quaternion spun(Quaternion rotation, float radians, Arithmetic arithmetic);

/// The orientation at the share `t` of the way from `a` to `b`. Retail: Frame::interpolate_rotation.
Quaternion blended(Quaternion a, Quaternion b, float t, Arithmetic arithmetic);

/// The upright orientation that faces along a level unit vector. Retail: Frame::set_vector_heading, 0x00535db0.
Quaternion rotation_facing(Vec3 level);

/// A model's nose is its +Y. This turns it `yaw` radians anticlockwise from north, and raises it by `rise`. Under
/// `Pitch::world` that is right only for a nose that points west: one that points east dips, and one north only rolls.
Quaternion pitched(double yaw, double rise, Pitch axis, Arithmetic arithmetic);

/// The orientation whose nose follows `path`, or nothing if that has no length.
/// Retail: Frame::set_vector_heading, 0x00535db0.
std::optional<Quaternion> rotation_along(Vec3 path, Pitch axis, Arithmetic arithmetic);

/// The upright orientation for a heading in degrees clockwise from north, which is +Y.
/// Retail: Frame::set_heading, 0x00535e40.
Quaternion rotation_for_heading(float degrees);

/// The level unit vector along which an upright orientation faces. Retail: Frame::get_vector_heading.
inline Vec3 facing_of(Quaternion upright) {
  return {2 * (0 - upright.z * upright.w), 1 - 2 * (upright.z * upright.z), 0};
}

/// The heading of an upright orientation, from 0 up to 360. Retail: Frame::get_heading, 0x00535760.
float heading_of(Quaternion upright);

/// A vector of the mover's own frame, along the landblock's axes.
Vec3 rotated_out(Quaternion rotation, Vec3 vector);

}  // namespace footfall
