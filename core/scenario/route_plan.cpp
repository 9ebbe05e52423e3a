#include "route_plan.hpp"

#include <cmath>
#include <limits>
#include <memory>

#include "build_world.hpp"
#include "degrees.hpp"
#include "simulation.hpp"

namespace footfall {
namespace {

constexpr std::int64_t kMostTicksPlanned = 100'000;
constexpr std::int64_t kLongestAim = 3'000;
/// A leg's path has a point each time that the mover has turned this many degrees, for up to two full circles.
constexpr float kBend = 10;
constexpr std::size_t kMostBends = 72;
constexpr int kAimsTried = 4;
constexpr Position kTreadmill{cell_id(0xA9B4, 0x0025), {104, 100, 0.005F}};

std::shared_ptr<const World> level_world() {
  const WorldDescription world{.landblocks = {{.id = landblock_of(kTreadmill.cell), .heights = CornerGrid<float>{}}}};
  return build_world(world, Rules{}.registration);
}

/// Level ground without end: the mover is put back after each tick, and its strides are added up.
class Treadmill {
 public:
  explicit Treadmill(const Scenario& scenario)
      : simulation_(Resolver(level_world(), scenario.rules, scenario.mover), scenario.dt, scenario.keyed_character()),
        placed_(simulation_.place(kTreadmill, scenario.start_orientation(), scenario.start_velocity)) {}

  [[nodiscard]] bool has_room_for(const Input& input) const {
    return placed_ && simulation_.state().tick + input.ticks <= kMostTicksPlanned;
  }
  [[nodiscard]] Vec3 reached() const { return reached_; }
  [[nodiscard]] float heading() const { return heading_of(simulation_.body().rotation); }

  void step(const Input& input, std::int64_t tick) {
    if (tick == 0) {
      simulation_.drop_unread();
    }
    const Position from = simulation_.body().position;
    simulation_.step(input.controls_on(tick));
    Simulation::State state = simulation_.state();
    const Vec3 stride = offset_between(from, state.body.position);
    reached_ = reached_ + Vec3{stride.x, stride.y, 0};
    state.body.position = {from.cell, {from.origin.x, from.origin.y, state.body.position.origin.z}};
    simulation_.restore(state);
  }

  RouteLeg play(const Input& input) {
    RouteLeg leg{.heading = input.controls.heading.value_or(heading())};
    float drawn = leg.heading;
    for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
      step(input, tick);
      if (std::abs(std::remainder(heading() - drawn, 360.0F)) >= kBend && leg.path.size() < kMostBends) {
        leg.path.push_back(reached_);
        drawn = heading();
      }
    }
    leg.path.push_back(reached_);
    return leg;
  }

 private:
  Simulation simulation_;
  bool placed_;
  Vec3 reached_;
};

struct Reach {
  std::int64_t ticks = 1;
  Vec3 end;
};

/// Holds an input until it is `distance` from where it began, or as far as it gets before a turn brings it back.
Reach reach_for(Treadmill treadmill, const Input& input, float distance) {
  const Vec3 from = treadmill.reached();
  Reach best{.end = from};
  float farthest = 0;
  for (std::int64_t tick = 0; tick < kLongestAim && farthest < distance; ++tick) {
    treadmill.step(input, tick);
    const float gone = length(treadmill.reached() - from);
    if (gone < farthest) {
      break;
    }
    if (gone > farthest && (farthest == 0 || gone - distance < distance - farthest)) {
      best = {tick + 1, treadmill.reached()};
    }
    farthest = gone;
  }
  return best;
}

float bearing_of(Vec3 way) {
  return static_cast<float>(degrees_of(static_cast<double>(way.y), static_cast<double>(way.x)));
}

}  // namespace

std::vector<RouteLeg> plan_route(const Scenario& scenario) {
  Treadmill treadmill(scenario);
  std::vector<RouteLeg> legs;
  for (const Input& input : scenario.inputs) {
    if (!treadmill.has_room_for(input)) {
      break;
    }
    legs.push_back(treadmill.play(input));
  }
  return legs;
}

std::optional<Aim> aim_input(const Scenario& scenario, std::size_t index, Vec3 target) {
  Treadmill treadmill(scenario);
  for (std::size_t at = 0; at <= index; ++at) {
    if (at == scenario.inputs.size() || !treadmill.has_room_for(scenario.inputs[at])) {
      return std::nullopt;
    }
    if (at < index) {
      treadmill.play(scenario.inputs[at]);
    }
  }
  // Speed that is left from a jump does not turn with the mover, so one correction may not be enough.
  const Vec3 from = treadmill.reached();
  Input input = scenario.inputs[index];
  float heading = input.controls.heading.value_or(treadmill.heading());
  Aim best;
  float least_miss = std::numeric_limits<float>::infinity();
  for (int tried = 0; tried < kAimsTried; ++tried) {
    input.controls.heading = heading;
    const Reach reach = reach_for(treadmill, input, length(target - from));
    if (const float miss = length(target - reach.end); miss < least_miss - 0.001F) {
      least_miss = miss;
      best = {reach.ticks, heading};
    }
    heading = std::fmod(heading + bearing_of(target - from) - bearing_of(reach.end - from) + 720, 360.0F);
  }
  return best;
}

}  // namespace footfall
