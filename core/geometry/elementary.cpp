#include "elementary.hpp"

#include <cmath>

namespace footfall::elementary {
namespace {

// Each constant is split so that its first part times a small whole number is exact.
constexpr double kHalfPiHigh = 1.57079632673412561417e+00;
constexpr double kHalfPiLow = 6.07710050650619224932e-11;
constexpr double kLn2High = 6.93147180369123816490e-01;
constexpr double kLn2Low = 1.90821492927058770002e-10;

/// The Taylor series that sine (`first` = 2) and cosine (`first` = 1) share, for |x| <= pi/4.
double alternating_series(double x, int first) {
  double sum = 1;
  for (int n = first + 18; n >= first; n -= 2) {
    sum = 1 - x * x * sum / (n * (n + 1));
  }
  return sum;
}

double sine_after_quarter_turns(double radians, int extra_turns) {
  const double turns = std::floor(radians * (2 / kPi) + 0.5);
  const double x = (radians - turns * kHalfPiHigh) - turns * kHalfPiLow;
  const int quadrant = (static_cast<int>(std::fmod(turns, 4.0)) + 4 + extra_turns) % 4;
  const double value = quadrant % 2 == 0 ? x * alternating_series(x, 2) : alternating_series(x, 1);
  return quadrant < 2 ? value : -value;
}

/// x + s·x³/3 + s²·x⁵/5 + ...: atan for s = -1, atanh for s = 1.
double odd_series(double x, double sign) {
  double sum = 0;
  for (int n = 49; n >= 3; n -= 2) {
    sum = (sum + 1.0 / n) * (sign * x * x);
  }
  return x + x * sum;
}

/// For 0 <= t <= 1.
double atan(double t) { return t > 0.42 ? kPi / 4 + odd_series((t - 1) / (t + 1), -1) : odd_series(t, -1); }

double log(double x) {
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < 0.7071) {
    mantissa *= 2;
    --exponent;
  }
  return exponent * kLn2High + (2 * odd_series((mantissa - 1) / (mantissa + 1), 1) + exponent * kLn2Low);
}

double exp(double x) {
  const double doublings = std::floor(x / kLn2High + 0.5);
  const double rest = (x - doublings * kLn2High) - doublings * kLn2Low;
  double sum = 1;
  for (int n = 17; n >= 1; --n) {
    sum = 1 + rest * sum / n;
  }
  return std::ldexp(sum, static_cast<int>(doublings));
}

}  // namespace

double sin(double radians) { return sine_after_quarter_turns(radians, 0); }

double cos(double radians) { return sine_after_quarter_turns(radians, 1); }

double atan2(double y, double x) {
  const double across = std::abs(x);
  const double up = std::abs(y);
  if (across == 0 && up == 0) {
    return 0;
  }
  const double acute = up > across ? kPi / 2 - atan(across / up) : atan(up / across);
  const double angle = x < 0 ? kPi - acute : acute;
  return y < 0 ? -angle : angle;
}

double pow(double base, double exponent) {
  if (base == 0 || exponent == 1) {
    return base;
  }
  // A binary32 squared can fall exactly between two binary32s, where no error at all can be afforded.
  return exponent == 2 ? base * base : exp(exponent * log(base));
}

}  // namespace footfall::elementary
