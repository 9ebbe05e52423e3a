#include "collide/clip.hpp"

#include "collide/first_touch.hpp"
#include "collide/shape_space.hpp"
#include "collide/with_terrain.hpp"

namespace footfall {
namespace {

/// The search along a sub-step ends after this many tries, or when it has the moment to within this share of it.
constexpr int kMostClipTries = 15;
constexpr float kClipPrecision = 0.02F;

/// Only whether there is a collision normal is ever read.
Answer clip_by(SweepState& state, Vec3 offset) {
  state.set_collision_normal(kUp);
  state.path.nudge(offset);
  return {.outcome = Outcome::adjusted};
}

/// The share of `movement` after which the sphere touches the plane. Retail: CPolygon::adjust_sphere_to_poly,
/// 0x00538170.
float touching_time(const Plane& plane, const Sphere& start, Vec3 movement) {
  const float height = distance(plane, start.center);
  const float closing = dot(plane.normal, movement);
  if (std::abs(height) < start.radius) {
    return 1;
  }
  if (std::abs(closing) < kEpsilon) {
    return 0;
  }
  return ((height < 0 ? -start.radius : start.radius) - height) / closing;
}

/// The first root from 0 on of a·t² − 2·b·t + c. Retail: CSphere::find_time_of_collision, 0x005368f0.
std::optional<float> first_root(float a, float b, float c) {
  const float discriminant = b * b - c * a;
  if (discriminant < 0) {
    return std::nullopt;
  }
  const float root = std::sqrt(discriminant);
  return (b - root < 0 ? root + b : b - root) / a;
}

/// The share of the sub-step after which the viewer touches the cylinder's side or cap, by where it started.
std::optional<float> cylinder_time(const SweepState& state, const Cylinder& reach) {
  const Vec3 movement = state.path.travel(0);
  const Vec3 start = state.path.accepted_center(0) - reach.base;
  const float radius = state.radius();
  const float resting_squared = squared(reach.radius + kEpsilon);
  const float across = squared_xy(movement);
  const auto side = [&] {
    return first_root(across, -(movement.x * start.x + movement.y * start.y), squared_xy(start) - resting_squared);
  };

  const bool beside = squared(reach.radius) < squared_xy(start);
  const bool level = (radius - kEpsilon) + reach.height * 0.5F >= std::abs(reach.height * 0.5F - start.z) ||
                     std::abs(start.z - (state.path.center(0).z - reach.base.z)) <= kEpsilon;
  if (beside && level) {
    return across < kEpsilon ? std::nullopt : side();
  }
  if (std::abs(movement.z) < kEpsilon) {
    return std::nullopt;
  }
  const float cap =
      movement.z > 0 ? -((start.z + radius) / movement.z) : ((radius + reach.height) - start.z) / movement.z;
  if (!beside || !(squared_xy(movement * cap + start) >= resting_squared)) {
    return cap;
  }
  if (across < kEpsilon) {
    return std::nullopt;
  }
  return across > kEpsilon ? side().value_or(cap) : cap;
}

}  // namespace

Answer clip_to_tree(SweepState& state, const Instance& instance, const Polygon& touched) {
  const Sphere start = sphere_in_shape(instance, state.path, state.path.accepted(), 0);
  const Vec3 end = sphere_in_shape(instance, state.path, state.path.trial(), 0).center;
  const Vec3 movement = end - start.center;
  const Polygon* polygon = &touched;
  float clear = 0;
  float blocked = 1;
  const auto try_time = [&](float time) {
    const Sphere sphere{start.center + movement * time, start.radius};
    const Touch touch = first_touch_in(*instance.shape->tree, sphere, [&] { return movement; });
    polygon = touch.polygon != nullptr ? touch.polygon : polygon;
    (touch.runs_into ? blocked : clear) = time;
    return touch.runs_into;
  };

  // It goes back to where it touches each polygon in its way, and then halves what is left in doubt.
  int tries = 0;
  for (;;) {
    const float time = touching_time(polygon->plane, start, movement);
    if (time == 1 || !try_time(time)) {
      break;
    }
    if (++tries == kMostClipTries) {
      return kBlocked;
    }
  }
  do {
    try_time((clear + blocked) * 0.5F);
  } while (!(blocked - clear < kClipPrecision) && ++tries < kMostClipTries);
  return clip_by(state, instance.frame.rotate_out((start.center + movement * clear) - end) * instance.scale);
}

Answer clip_to_sphere(SweepState& state, Vec3 center, float resting) {
  const Vec3 movement = state.path.travel(0);
  const Vec3 start = state.path.accepted_center(0) - center;
  const float a = squared(movement);
  const float c = squared(start) - resting * resting;
  const std::optional<float> time =
      a < kEpsilon || c < kEpsilon ? std::nullopt : first_root(a, -dot(start, movement), c);
  return !time || *time < kEpsilon || *time > 1 ? kBlocked : clip_by(state, movement * *time - movement);
}

Answer clip_to_cylinder(SweepState& state, const Cylinder& reach) {
  const std::optional<float> time = cylinder_time(state, reach);
  if (!time || !(*time >= 0 && *time <= 1)) {
    return kBlocked;
  }
  return clip_by(state, (state.path.accepted_center(0) + state.path.travel(0) * *time) - state.path.center(0));
}

Answer clip_to_terrain(SweepState& state, const Plane& plane, Vec3 center) {
  // The client has no such guard. Without it, a viewer that moves along the plane would be thrown out of the world.
  constexpr float kMostTimes = 100;
  const float height = distance(plane, center) - state.radius();
  const Vec3 movement = center - state.path.accepted_center(0);
  const float time = height / dot(movement, plane.normal);
  if (height > -kEpsilon || (state.began_indoors && (time <= 0 || time > 1))) {
    return {};
  }
  return std::abs(time) <= kMostTimes ? clip_by(state, movement * -time) : kBlocked;
}

}  // namespace footfall
