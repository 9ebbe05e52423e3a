#pragma once

#include "arithmetic.hpp"
#include "vec3.hpp"

// The client works in registers that are wider than binary32, and rounds only what it stores. A formula in which that
// shows is written once, over a type `Real`: `double` for `arithmetic=wide`, and `float` for `single`. It loads its
// inputs, and says where the client rounds. With `float`, `load`, `store` and `rounded` do nothing.

namespace footfall {

/// A vector in the middle of a formula.
template <class Real>
struct Loaded {
  Real x;
  Real y;
  Real z;

  friend constexpr Loaded operator+(Loaded a, Loaded b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Loaded operator-(Loaded a, Loaded b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Loaded operator*(Loaded a, Real k) { return {a.x * k, a.y * k, a.z * k}; }
};

template <class Real>
constexpr Real load(float value) {
  return static_cast<Real>(value);
}

template <class Real>
constexpr Loaded<Real> load(Vec3 a) {
  return {load<Real>(a.x), load<Real>(a.y), load<Real>(a.z)};
}

constexpr float store(float value) { return value; }

/// It goes through memory because g++ 12, when it pairs two axes, drops a rounding to `float` that is widened again.
inline float store(double value) {
  const volatile auto stored = static_cast<float>(value);
  return stored;
}

template <class Real>
constexpr Vec3 store(Loaded<Real> a) {
  return {store(a.x), store(a.y), store(a.z)};
}

/// A value that the client stores and loads again on the way. It often does so for one axis and not for the next.
template <class Real>
constexpr Real rounded(Real value) {
  return load<Real>(store(value));
}

template <class Real>
constexpr Real dot(Loaded<Real> a, Loaded<Real> b) {
  return (a.x * b.x + a.y * b.y) + a.z * b.z;
}

template <class Real>
constexpr Loaded<Real> cross(Loaded<Real> a, Loaded<Real> b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// The products of two stored vectors, left in the registers.
template <class Real>
constexpr Real dot(Vec3 a, Vec3 b) {
  return dot(load<Real>(a), load<Real>(b));
}

template <class Real>
constexpr Loaded<Real> cross(Vec3 a, Vec3 b) {
  return cross(load<Real>(a), load<Real>(b));
}

/// `a` less `amount` times `normal`, as the client takes out the part of a step or a skid that goes into the ground.
template <class Real>
constexpr Vec3 less_normal_part(Vec3 a, Vec3 normal, Real amount) {
  const Loaded<Real> part = load<Real>(normal) * amount;
  return store(load<Real>(a) - Loaded<Real>{part.x, part.y, rounded(part.z)});
}

/// `a` plus `amount` times `normal`, as the client turns a step or a velocity away from an obstacle.
template <class Real>
constexpr Vec3 plus_normal_part(Vec3 a, Vec3 normal, Real amount) {
  const Loaded<Real> part = load<Real>(normal) * amount;
  return store(load<Real>(a) + Loaded<Real>{part.x, rounded(part.y), rounded(part.z)});
}

/// Runs a formula at the width that `arithmetic` names, as in `at_width(rule, [&]<class Real> { return f<Real>(x); })`.
template <class Formula>
[[gnu::always_inline]] constexpr auto at_width(Arithmetic arithmetic, Formula formula) {
  if (arithmetic == Arithmetic::wide) [[unlikely]] {
    return formula.template operator()<double>();
  }
  return formula.template operator()<float>();
}

inline std::optional<Vec3> unit(Vec3 a, Arithmetic arithmetic) {
  return at_width(arithmetic, [&]<class Real> { return unit<Real>(a); });
}

}  // namespace footfall
