#include "hunt/ways_out.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include "hunt/oddity.hpp"
#include "motion.hpp"
#include "steering.hpp"

namespace footfall {
namespace {

/// A mover that gets this many metres from a spot has got away from it. One house may be wider than the first.
constexpr float kAway = 12;
constexpr float kAwayInBuilding = 30;
/// A route may turn after so many metres, or seconds.
constexpr float kRouteStride = 0.7F;
constexpr float kRouteStrideSeconds = 0.3F;
constexpr float kLongestFallSeconds = 3;
constexpr float kLongestRunSeconds = 8;
/// A search that has turned at this many places gives up, and claims nothing.
constexpr std::size_t kMostForks = 6000;

struct RouteFork {
  Simulation::State state;
  std::size_t previous = 0;
  Ticks ticks;
};

Ticks route_through(const std::vector<RouteFork>& forks, std::size_t last, Ticks ticks) {
  for (std::size_t at = last;; at = forks[at].previous) {
    ticks.insert(ticks.begin(), forks[at].ticks.begin(), forks[at].ticks.end());
    if (at == 0) {
      return ticks;
    }
  }
}

}  // namespace

Footprint footprint_of(const Position& position) {
  const auto along = [](int block, float metres) {
    return block * 2 * static_cast<int>(kLandblockSize) + static_cast<int>(std::floor(2 * metres));
  };
  const int block = landblock_of(position.cell);
  return {along(block / 256, position.origin.x), along(block % 256, position.origin.y),
          static_cast<int>(std::floor(position.origin.z + 0.25F))};
}

WaysOut::WaysOut(Simulation simulation, const Walk& walk)
    : simulation_(std::move(simulation)), walk_(walk), spot_(simulation_.state()) {}

float WaysOut::metres_from(const Position& position) const {
  return length(displacement(position, simulation_.body().position));
}

int WaysOut::ticks_in(float seconds) const { return static_cast<int>(std::ceil(seconds / simulation_.dt())); }

bool WaysOut::is_away() {
  const CellId cell = simulation_.body().position.cell;
  const Landblock* block = simulation_.resolver().world().landblock(landblock_of(cell));
  const bool is_in_building = is_interior(cell) && block != nullptr && block->has_terrain;
  return metres_from(spot_.body.position) >= (is_in_building ? kAwayInBuilding : kAway) ||
         nears_rim(simulation_.resolver(), simulation_.body().position, simulation_.dt());
}

void WaysOut::stride(int eighths, bool jumps, Ticks& ticks) {
  const auto step = [&](const Controls& tick) { simulation_.step(ticks.emplace_back(tick)); };
  const Position from = simulation_.body().position;
  Controls controls = compass_run(walk_, eighths);
  // A jump by keys is charged for a second.
  if (jumps && walk_.character) {
    step({.keys = {Key::jump}, .heading = controls.heading});
    for (int tick = 0; tick < ticks_in(1); ++tick) {
      step({.keys = {Key::forward, Key::jump}});
    }
  } else if (jumps) {
    step({controls.move_x, controls.move_y, move_for({.jump = true}).jump});
  }
  for (int tick = 0; tick < ticks_in(kRouteStrideSeconds) && (tick == 0 || metres_from(from) < kRouteStride); ++tick) {
    step(controls);
    controls.heading.reset();
  }
  for (int tick = 0; tick < ticks_in(kLongestFallSeconds) && !simulation_.body().walkable && !is_away(); ++tick) {
    step(controls);
  }
}

StraightRun WaysOut::run(int eighths) {
  simulation_.restore(spot_);
  StraightRun run;
  for (bool moves = true; moves && !run.gets_away && std::ssize(run.ticks) < ticks_in(kLongestRunSeconds);) {
    const Position from = simulation_.body().position;
    stride(eighths, false, run.ticks);
    moves = metres_from(from) >= 0.001F;
    run.gets_away = is_away();
  }
  run.metres = metres_from(spot_.body.position);
  return run;
}

std::optional<Ticks> WaysOut::leap(int eighths, const std::set<Footprint>& on_foot) {
  simulation_.restore(spot_);
  Ticks ticks;
  stride(eighths, true, ticks);
  if (on_foot.contains(footprint_of(simulation_.body().position))) {
    return std::nullopt;
  }
  return roam_from(simulation_.state(), ticks, false).route;
}

Roaming WaysOut::roam(bool may_jump) { return roam_from(spot_, {}, may_jump); }

Roaming WaysOut::roam_from(const Simulation::State& from, const Ticks& lead, bool may_jump) {
  Roaming roaming{.reached = {footprint_of(from.body.position)}};
  std::vector<RouteFork> forks{{from, 0, lead}};
  // The furthest from the spot comes first, so open ground is soon crossed.
  std::priority_queue<std::pair<float, std::size_t>> waiting;
  waiting.emplace(0.0F, 0);
  // A step too short to leave the first footprint may be all that frees a wedged mover.
  int shuffles = 8;
  while (!waiting.empty() && forks.size() < kMostForks) {
    const std::size_t at = waiting.top().second;
    waiting.pop();
    for (int way = 0; way < (may_jump ? 16 : 8); ++way) {
      simulation_.restore(forks[at].state);
      Ticks ticks;
      stride(way % 8, way >= 8, ticks);
      if (is_away()) {
        roaming.route = route_through(forks, at, ticks);
        return roaming;
      }
      const TraceRow row = simulation_.row();
      for (const std::string& name : row.added->dealings.touched) {
        if (!roaming.bodies_met.contains(name)) {
          roaming.bodies_met[name] = route_through(forks, at, ticks);
        }
      }
      if (roaming.reached.insert(footprint_of(row.position)).second || shuffles-- > 0) {
        waiting.emplace(metres_from(spot_.body.position), forks.size());
        forks.push_back({simulation_.state(), at, std::move(ticks)});
      }
    }
  }
  roaming.is_shut_in = waiting.empty();
  return roaming;
}

}  // namespace footfall
