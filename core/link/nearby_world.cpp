#include "nearby_world.hpp"

#include <algorithm>
#include <memory>

#include "checked_crop.hpp"
#include "input_error.hpp"

namespace footfall {

NearbyWorld::NearbyWorld(const Scenario& scenario, const Side& a, const std::optional<Side>& b, Worlds& whole)
    : scenario_(scenario), paths_(scenario.start, scenario.mover) {
  for (Side side : b ? std::vector{a, *b} : std::vector{a}) {
    if (side.recording) {
      follow(run_side(scenario, side, whole).trace);
      side.recording.reset();
    }
    follow(runs_.emplace_back(run_side(scenario, side, whole)).trace);
  }
}

void NearbyWorld::follow(const Trace& trace) {
  paths_.jump_to(scenario_.start);
  for (const TraceRow& row : trace) {
    paths_.line_to(row.position);
  }
}

bool NearbyWorld::changes_nothing(const Scenario& cropped) const {
  Worlds worlds(cropped);
  const auto runs_alike = [&](const SideRun& run) {
    const SideRun again = run_side(cropped, run.side, worlds);
    return again.trace == run.trace && again.failure == run.failure;
  };
  try {
    return std::all_of(runs_.begin(), runs_.end(), runs_alike) &&
           std::all_of(checks_.begin(), checks_.end(), [&](const Check& check) { return check(worlds); });
  } catch (const InputError&) {
    return false;  // What is left is no valid world.
  }
}

std::optional<Scenario> NearbyWorld::within(const std::vector<float>& margins) const {
  Scenario cropped = scenario_;
  cropped.world_path.clear();
  cropped.place.clear();
  for (const float margin : margins) {
    cropped.world = std::make_shared<const WorldDescription>(paths_.crop(*scenario_.world, margin));
    if (changes_nothing(cropped)) {
      return cropped;
    }
  }
  return std::nullopt;
}

std::optional<Scenario> NearbyWorld::with_surroundings() const {
  return within({kSurroundings, kLandCellSize, kLandblockSize});
}

Scenario with_nearby_world(const Scenario& scenario, const Runs& runs) {
  Worlds whole(scenario);
  const std::optional<Side> b = runs.b ? std::optional(runs.b->side) : std::nullopt;
  return NearbyWorld(scenario, runs.a.side, b, whole).with_surroundings().value_or(scenario);
}

}  // namespace footfall
