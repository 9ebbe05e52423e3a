#pragma once

#include "body.hpp"
#include "convert.hpp"

namespace footfall::wasm {

template <>
struct Js<Controls> {
  using Value = Object<Field<"move", Pair>, Field<"jump", float>>;

  static val to(const Controls& controls) {
    return Value{"move"_k = Pair{controls.move_x, controls.move_y}, "jump"_k = controls.jump}.js;
  }
  static Controls from(const val& value) {
    const auto [move_x, move_y] = Value(value)["move"_k];
    return {move_x, move_y, Value(value)["jump"_k]};
  }
  static std::string type() { return Value::type(); }
};

/// What the page shows of a driven mover. `speed` is over the ground during the last tick, in m/s, and `changed` is
/// false if that tick left the body exactly as it was.
inline auto live_state(const Position& at, bool contact, bool walkable, float speed, bool changed) {
  return Object{"cell"_k = at.cell,      "origin"_k = at.origin, "contact"_k = contact,
                "walkable"_k = walkable, "speed"_k = speed,      "changed"_k = changed};
}

}  // namespace footfall::wasm
