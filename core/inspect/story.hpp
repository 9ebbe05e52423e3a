#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "events.hpp"
#include "tick_scene.hpp"

namespace footfall {

/// One thing that happened in a tick, for a person to read.
struct StoryRow {
  /// The index of the event that it tells of.
  std::size_t event = 0;
  /// From 0. In a placement it counts the spots of the search.
  int sub_step = 0;
  /// How many stages it is inside.
  int depth = 0;
  /// "Tried a step up of 600 mm".
  std::string text;
  /// The retail function that does this: "CTransition::step_up".
  std::string_view function;
  /// Where the mover's origin was being tried.
  std::optional<Position> trial;
};

/// Tests that found nothing are left out, and a stage in which nothing happened is told by its result alone.
std::vector<StoryRow> tell_story(const TickScene& scene, const EventLog& events);

}  // namespace footfall
