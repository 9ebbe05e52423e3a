#include "title.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <vector>

#include "coverage.hpp"
#include "slope.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// Asked for this speed or more, in m/s, a mover is said to run.
constexpr float kRunningSpeed = 3.0F;

bool has_sides_of(const GalleryEntry& entry, const Runs& runs) {
  if (!runs.b || runs.a.side.recording || runs.b->side.recording) {
    return false;
  }
  const auto [a, b] = gallery_sides(entry);
  const auto is = [](const SideRun& run, const Side& side) {
    return run.side.rules == side.rules && run.side.traits == side.traits;
  };
  return (is(runs.a, a) && is(*runs.b, b)) || (is(runs.a, b) && is(*runs.b, a));
}

bool has_scenario_of(const GalleryEntry& entry, const Scenario& scenario) {
  const Scenario released = gallery_scenario(entry);
  return scenario.mover == released.mover && scenario.start == released.start && scenario.dt == released.dt &&
         scenario.character == released.character && scenario.start_orientation() == released.start_orientation() &&
         scenario.start_velocity == released.start_velocity && scenario.start_state == released.start_state &&
         scenario.inputs == released.inputs && scenario.bodies == released.bodies &&
         scenario.events == released.events && scenario.camera == released.camera &&
         scenario.mover_shape == released.mover_shape && *scenario.world == *released.world;
}

std::string activity_text(const std::vector<Input>& inputs) {
  float fastest = 0;
  for (const Input& input : inputs) {
    const Keys keys = input.controls.keys;
    if (input.controls.jump > 0 || keys.holds(Key::jump)) {
      return "Jumping";
    }
    if (keys.ahead() != 0 || keys.aside() != 0) {
      fastest = std::max(fastest, keys.holds(Key::walk) ? kRunningSpeed / 2 : kRunningSpeed);
    }
    fastest = std::max(fastest, length_xy({input.controls.move_x, input.controls.move_y, 0}));
  }
  if (fastest == 0) {
    return "At rest";
  }
  return fastest < kRunningSpeed ? "Walking" : "Running";
}

/// " uphill on a 45° slope".
std::string slope_text(const Slope& slope) {
  if (slope.angle == 0) {
    return " on level ground";
  }
  const float from_downhill = std::abs(slope.heading > 180 ? slope.heading - 360 : slope.heading);
  std::string way = from_downhill < 90 ? " downhill" : " uphill";
  if (slope.speed == 0) {
    way = " on";
  } else if (from_downhill == 90) {
    way = " across";
  } else {
    way += from_downhill == 0 || from_downhill == 180 ? " on" : " at a slant on";
  }
  const std::string angle = number_text(slope.angle);
  const bool begins_with_vowel = angle.starts_with('8') || angle.starts_with("11") || angle.starts_with("18");
  return way + (begins_with_vowel ? " an " : " a ") + angle + "° slope";
}

std::string ground_text(const Scenario& scenario) {
  if (is_interior(scenario.start.cell)) {
    return " from indoors";
  }
  const auto is_level = [](const LandblockDescription& block) {
    const auto is_like_first = [&](const auto& row) {
      return std::count(row.begin(), row.end(), block.heights->front().front()) == std::ssize(row);
    };
    return !block.heights || std::all_of(block.heights->begin(), block.heights->end(), is_like_first);
  };
  const std::vector<LandblockDescription>& blocks = scenario.world->landblocks;
  return std::all_of(blocks.begin(), blocks.end(), is_level) ? " on level ground" : " on sloping ground";
}

/// ", with a doorway and two walls".
std::string things_text(const Scenario& scenario) {
  std::map<std::string_view, std::int64_t> counts;
  for (const BodyDescription& body : scenario.bodies) {
    ++counts[kBodyKindNames.at(static_cast<std::size_t>(body.kind()))];
  }
  for (const LandblockDescription& block : scenario.world->landblocks) {
    for (const Piece& piece : block.pieces) {
      ++counts[piece.kind == PieceKind::stairs ? "staircase" : piece_info(piece.kind).name];
    }
    if (!block.objects.empty()) {
      counts["object"] += std::ssize(block.objects);
    }
  }
  std::vector<std::string> things;
  for (const auto& [noun, count] : counts) {
    const std::string one = (noun.find_first_of("aio") == 0 ? "an " : "a ") + std::string(noun);
    things.push_back(count == 1 ? one : spelled_count(count, noun));
  }
  return things.empty() ? "" : ", with " + list_text(things);
}

}  // namespace

bool is_gallery_question(std::string_view title) {
  return std::ranges::any_of(gallery_versions(), [&](const GalleryEntry& entry) { return entry.question == title; });
}

const GalleryEntry* entry_shown(const Scenario& scenario, const Runs& runs) {
  for (const GalleryEntry& entry : gallery_versions()) {
    if (entry.question == scenario.name && has_sides_of(entry, runs) && has_scenario_of(entry, scenario)) {
      return &entry;
    }
  }
  return nullptr;
}

std::string true_title(const Scenario& scenario, const Runs& runs) {
  if (!is_gallery_question(scenario.name) || entry_shown(scenario, runs) != nullptr) {
    return scenario.name;
  }
  const std::optional<Slope> slope = slope_of(scenario);
  return activity_text(scenario.inputs) + (slope ? slope_text(*slope) : ground_text(scenario) + things_text(scenario));
}

Scenario truly_titled(Scenario scenario, const Runs& runs) {
  scenario.name = true_title(scenario, runs);
  return scenario;
}

}  // namespace footfall
