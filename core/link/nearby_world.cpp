#include "nearby_world.hpp"

#include <algorithm>
#include <memory>

#include "body_rows.hpp"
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
  follow_crowd(trace);
  paths_.start_body(scenario_.start, scenario_.mover);
  for (const TraceRow& row : trace) {
    paths_.line_to(row.position);
  }
}

void NearbyWorld::follow_crowd(const Trace& trace) {
  for (BodyIndex index = 1; index <= std::ssize(scenario_.bodies); ++index) {
    const BodyDescription& body = scenario_.bodies[static_cast<std::size_t>(index - 1)];
    paths_.start_body(body.start, body.mover.scaled());
    for (const TraceRow& row : trace_about(scenario_, trace, index)) {
      paths_.line_to(row.position);
    }
  }
  // A walker's height takes in the lines between two of them.
  paths_.start_body(scenario_.start, scenario_.mover);
  const auto line = [&](const TraceRow* from, const Position& to) {
    if (from != nullptr && from->has(RowKey::cell)) {
      paths_.jump_to(from->position);
      paths_.line_to(to);
    }
  };
  for (const BodyEvent& event : scenario_.events) {
    if (event.action == BodyAction::teleport) {
      paths_.jump_to(event.to);
    } else if (event.action == BodyAction::look && event.tick <= std::ssize(trace)) {
      const TraceRow& row = trace[static_cast<std::size_t>(event.tick - 1)];
      if (const TraceRow* other = find_body(row, event.other); other != nullptr && other->has(RowKey::cell)) {
        line(find_body(row, event.body), other->position);
      }
    }
  }
  for (const TraceRow& row : trace) {
    if (row.added->eye) {
      line(&row, *row.added->eye);
    }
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
    WorldDescription world = paths_.crop(*scenario_.world, margin);
    const auto keep = [&](const BodyShape& shape) {
      if (const auto named = scenario_.world->shapes.find(shape.name); named != scenario_.world->shapes.end()) {
        world.shapes.insert(*named);
      }
    };
    keep(scenario_.mover_shape);
    for (const BodyDescription& body : scenario_.bodies) {
      keep(body.shape);
    }
    cropped.world = std::make_shared<const WorldDescription>(std::move(world));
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
