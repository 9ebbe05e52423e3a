#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "convert.hpp"
#include "crowd_track.hpp"
#include "document.hpp"
#include "motion.hpp"
#include "trace.hpp"

namespace footfall::wasm {

template <>
struct Js<Keys> {
  static val to(Keys keys) {
    List<KeyName> names;
    for (std::size_t i = 0; i < keys.size(); ++i) {
      names.push(KeyName(keys[i]));
    }
    return names.js;
  }
  static Keys from(const val& names) {
    Keys keys;
    for (const std::string& name : Js<std::vector<std::string>>::from(names)) {
      keys.press(static_cast<footfall::Key>(std::ranges::find(kKeyNames, name) - kKeyNames.begin()));
    }
    return keys;
  }
  static std::string type() { return List<KeyName>::type(); }
};

template <>
struct Js<Controls> {
  using Value =
      Object<Field<"move", Pair>, Field<"jump", float>, Field<"keys", Keys>, Field<"heading", std::optional<float>>>;

  static val to(const Controls& controls) {
    return Value{"move"_k = Pair{controls.move_x, controls.move_y}, "jump"_k = controls.jump, "keys"_k = controls.keys,
                 "heading"_k = controls.heading}
        .js;
  }
  static Controls from(const val& value) {
    const Value given(value);
    const auto [move_x, move_y] = given["move"_k];
    return {move_x, move_y, given["jump"_k], given["keys"_k], given["heading"_k]};
  }
  static std::string type() { return Value::type(); }
};

/// The speed over the ground in the tick from `before` to `row`, in m/s. One with no update keeps the `last` speed.
inline float speed_after(const TraceRow& before, const TraceRow& row, float dt, float last) {
  const auto& quanta = row.added->quanta;
  return quanta && quanta->empty() ? last : ground_speed({before, row}, 1, dt);
}

/// What the page shows of a driven mover. `changed` is false if the last tick left the body exactly as it was. The last
/// three are a keyed row's, and `crowd` is a track of this one row.
inline auto live_state(const TraceRow& row, float speed, bool changed) {
  using JumpName = OneOf<"none", "charging", "standing", "launched", "airborne", "overloaded">;
  return Object{"cell"_k = row.position.cell,
                "origin"_k = row.position.origin,
                "contact"_k = row.contact || !row.has(RowKey::contact),
                "walkable"_k = row.walkable,
                "normal"_k = maybe(row.plane, [](const Plane& plane) { return plane.normal; }),
                "speed"_k = speed,
                "changed"_k = changed,
                "crowd"_k = crowd_track({&row, 1}),
                "heading"_k = row.added->heading,
                "power"_k = row.added->power,
                "jump"_k = maybe(row.added->jump, [](JumpState state) { return JumpName(state); })};
}

}  // namespace footfall::wasm
