#pragma once

// Elementary functions in binary64, made of + - * / and exact scalings alone. The C library's differ in their last
// bits from platform to platform; these give the same bits everywhere, within a few units of the true value.

namespace footfall::elementary {

inline constexpr double kPi = 3.14159265358979323846;
inline constexpr double kRadiansPerDegree = kPi / 180.0;

/// Accurate for angles up to a million radians.
double sin(double radians);
double cos(double radians);
double atan2(double y, double x);
/// For `base` >= 0 and `exponent` != 0 with a result in the range of binary32.
double pow(double base, double exponent);

}  // namespace footfall::elementary
