#pragma once

#include "elementary.hpp"
#include "orientation.hpp"

namespace footfall {

/// About (sin h, cos h, 0) for a heading h in degrees, but reached by way of a quaternion, whose rounding it keeps.
/// Retail: Frame::set_heading, then Frame::get_vector_heading.
inline Vec3 compass_direction(float degrees) { return facing_of(rotation_for_heading(degrees)); }

}  // namespace footfall
