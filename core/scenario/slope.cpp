#include "slope.hpp"

#include <cmath>
#include <utility>

#include "checks.hpp"
#include "degrees.hpp"
#include "elementary.hpp"
#include "run.hpp"

namespace footfall {
namespace {

constexpr LandblockId kBlock = 0xA9B4;
/// The plane turns about the north-south line through the middle of the landblock, at the height of a real town.
constexpr double kHingeX = 96;
constexpr double kHingeHeight = 94;
/// A run downhill crosses into the next land cell, and one of 8 m in any direction crosses no other border.
constexpr CellId kStartCell = cell_id(kBlock, 0x001D);
constexpr float kStartX = 91;
constexpr float kStartY = 108;
/// How far above terrain a standing mover's origin is.
constexpr double kStandingHeight = 0.005;
constexpr Range kSlopeSpeed{0.0F, limits::kSpeed.most};

double to_thousandths(double value) { return std::round(value * 1000.0) / 1000.0; }

double height_at(double x, double angle) {
  const Direction fall = direction_at(angle);
  return kHingeHeight + (kHingeX - x) * (fall.y / fall.x);
}

WorldDescription slope_world(double angle) {
  WorldDescription world;
  LandblockDescription& block = world.landblocks.emplace_back();
  block.id = kBlock;
  double x = 0;
  for (auto& column : block.heights.emplace()) {
    column.fill(static_cast<float>(height_at(x, angle)));
    x += static_cast<double>(kLandCellSize);
  }
  return world;
}

/// The only slope that could have given this terrain and this input.
Slope read_off(const CornerGrid<float>& heights, const Input& input) {
  const double drop = static_cast<double>(heights.front()[0]) - static_cast<double>(heights.back()[0]);
  const auto east = static_cast<double>(input.controls.move_x);
  const auto north = static_cast<double>(input.controls.move_y);
  const double heading = to_thousandths(degrees_of(east, north));
  return {static_cast<float>(to_thousandths(degrees_of(static_cast<double>(kLandblockSize), drop))),
          static_cast<float>(heading < 0 ? heading + 360.0 : heading),
          static_cast<float>(to_thousandths(std::sqrt(east * east + north * north))), input.ticks};
}

}  // namespace

Scenario slope_scenario(const Slope& slope, Scenario base) {
  const Place root;
  check_range(slope.angle, kSlopeAngle, root / "slope");
  check_range(slope.heading, kSlopeHeading, root / "heading");
  check_range(slope.speed, kSlopeSpeed, root / "speed");
  const double angle = to_thousandths(static_cast<double>(slope.angle));
  const double speed = to_thousandths(static_cast<double>(slope.speed));
  const double heading = static_cast<double>(slope.heading) + (slope.heading < 0 ? 360.0 : 0.0);
  const Direction way = direction_at(to_thousandths(heading));
  const double height = height_at(static_cast<double>(kStartX), angle) + kStandingHeight;

  base.world = std::make_shared<const WorldDescription>(slope_world(angle));
  base.world_path.clear();
  base.place.clear();
  base.start = {kStartCell, {kStartX, kStartY, static_cast<float>(height)}};
  base.start_state.reset();
  // Bodies belong to the world that they were put in.
  base.bodies.clear();
  base.events.clear();
  base.mover_target.clear();
  base.mover_shape.name.clear();
  base.inputs = {{slope.ticks, {static_cast<float>(way.x * speed), static_cast<float>(way.y * speed), 0}}};
  return base;
}

std::optional<Slope> slope_of(const Scenario& scenario) {
  if (!scenario.world || !scenario.bodies.empty() || scenario.inputs.size() != 1 ||
      scenario.world->landblocks.size() != 1) {
    return std::nullopt;
  }
  const auto& heights = scenario.world->landblocks[0].heights;
  if (!heights) {
    return std::nullopt;
  }
  const Slope slope = read_off(*heights, scenario.inputs[0]);
  if (!kSlopeAngle.holds(slope.angle) || !kSlopeHeading.holds(slope.heading) || !kSlopeSpeed.holds(slope.speed)) {
    return std::nullopt;
  }
  const Scenario rebuilt = slope_scenario(slope);
  const bool same =
      rebuilt.start == scenario.start && rebuilt.inputs == scenario.inputs && *rebuilt.world == *scenario.world;
  return same ? std::optional(slope) : std::nullopt;
}

SlopeSpeed measure_slope(const Slope& slope, const Scenario& base) {
  Scenario scenario = slope_scenario(slope, base);
  scenario.mover.sledding = false;
  Run run(scenario, build_world(scenario));
  const Position start = run.body().position;
  bool walkable = run.body().walkable;
  while (!run.finished()) {
    run.advance();
    walkable = walkable && run.body().walkable;
  }
  const float seconds = static_cast<float>(slope.ticks) * scenario.dt;
  return {seconds > 0 ? length_xy(offset_between(start, run.body().position)) / seconds : 0.0F, walkable};
}

float projected_speed(float speed, float degrees) {
  const double cosine = elementary::cos(static_cast<double>(degrees) * elementary::kRadiansPerDegree);
  return speed * static_cast<float>(cosine * cosine);
}

}  // namespace footfall
