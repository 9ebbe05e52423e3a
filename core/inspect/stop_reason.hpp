#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cell_id.hpp"

namespace footfall {

/// What stopped a mover. docs/explain.md gives the numbers of each.
enum class StopCause : std::uint8_t {
  too_tall,
  /// A polygon's top is not touched by the foot sphere, so it cannot be stepped onto.
  top_not_reached,
  too_steep,
  head_room,
  /// The mover would overlap something where it was to stand or land.
  overlap,
  ledge,
  /// A step down passes clean through the floor.
  floor_missed,
  sea,
  /// The mover lands where it already was.
  landing,
  /// No cell holds the place that the step leads to.
  no_cell,
  /// The sliding normal that a landing or a body that has gone left, or that a replay began with, takes the whole step
  /// away.
  sliding_normal,
  /// The step is too short to make, or too long.
  step_length,
  no_room_at_start,
  /// A walker's spheres are in the way, and no one steps or lands on those.
  creature,
  /// A missile's flight has ended.
  hit,
};

/// "too_tall".
std::string_view cause_name(StopCause cause);

struct StopReason {
  StopCause cause{};
  /// "The post in 0013 is 650 mm tall, and step_up is 600."
  std::string sentence;
  /// The retail function or the setting that refused, as the sentence names it.
  std::string_view test;
  /// The number that decided, and what it was held against. Degrees for `too_steep`, and otherwise metres.
  float measured = 0;
  float limit = 0;

  /// What was met, as a SurfaceTested gives it. For an object, the cell is the one that it belongs to.
  CellId cell = 0;
  int instance = -1;
  int part = -1;
  /// "the post in 0013", or empty if no surface is to blame.
  std::string subject;

  /// Further sentences, such as why the mover does not slide round. It may be empty.
  std::string note;
  /// Where the test was made. That is an earlier tick if the mover has stayed pressed against an obstacle.
  std::int64_t tick = 0;
  int sub_step = 0;
  /// The body that was met, as a BodyIndex, or -1. `instance` is then -1.
  int body = -1;
};

}  // namespace footfall
