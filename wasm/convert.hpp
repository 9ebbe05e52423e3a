#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "bind.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"
#include "plane.hpp"
#include "position.hpp"
#include "sphere.hpp"

// How the core's small values cross.

namespace footfall::wasm {

using Pair = std::array<float, 2>;

template <>
struct Js<Range> : Js<Pair> {
  static val to(Range range) { return to_js(Pair{range.least, range.most}); }
};

template <>
struct Js<Vec3> : Js<std::array<float, 3>> {
  static val to(Vec3 vector) { return to_js(std::array{vector.x, vector.y, vector.z}); }
  static Vec3 from(const val& array) {
    const auto [x, y, z] = Js<std::array<float, 3>>::from(array);
    return {x, y, z};
  }
};

template <>
struct Js<Plane> : Js<std::array<float, 4>> {
  static val to(const Plane& plane) {
    return to_js(std::array{plane.normal.x, plane.normal.y, plane.normal.z, plane.d});
  }
};

template <>
struct Js<Position> {
  using Value = Object<Field<"cell", CellId>, Field<"origin", Vec3>>;

  static val to(const Position& position) { return Value{"cell"_k = position.cell, "origin"_k = position.origin}.js; }
  static Position from(const val& value) { return {Value(value)["cell"_k], Value(value)["origin"_k]}; }
  static std::string type() { return Value::type(); }
};

inline auto sphere_value(const Sphere& sphere) {
  return Object{"center"_k = sphere.center, "radius"_k = sphere.radius};
}

inline auto cylinder_value(const Cylinder& cylinder) {
  return Object{"base"_k = cylinder.base, "radius"_k = cylinder.radius, "height"_k = cylinder.height};
}

/// A typed array of its own: a view would be detached when memory grows.
template <class Number>
auto typed_array(const std::vector<Number>& numbers) {
  const val array = val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
  if constexpr (std::is_same_v<Number, float>) {
    return Typed<"Float32Array">{array};
  } else if constexpr (std::is_same_v<Number, std::int32_t>) {
    return Typed<"Int32Array">{array};
  } else if constexpr (std::is_same_v<Number, std::uint32_t>) {
    return Typed<"Uint32Array">{array};
  } else {
    static_assert(std::is_same_v<Number, std::uint8_t>);
    return Typed<"Uint8Array">{array};
  }
}

using Bytes = Typed<"Uint8Array">;

Bytes byte_array(const std::string& bytes);
std::string bytes_of(const Bytes& array);
std::string decode_file(const Bytes& bytes, const std::string& file);

}  // namespace footfall::wasm
