#include "encounter.hpp"

#include <algorithm>
#include <cmath>

#include "surface_names.hpp"

namespace footfall {
namespace {

/// Polygons that come within this many metres of each other are joined.
constexpr float kJoined = 0.01F;
/// A polygon whose normal has less than this of an upward or downward part is upright.
constexpr float kUpright = 0.05F;

Vec3 nearest_point(const Face& face, Vec3 point) {
  Vec3 nearest = face.vertices.front();
  Vec3 from = face.vertices.back();
  bool is_over = true;
  for (const Vec3 to : face.vertices) {
    const Vec3 edge = to - from;
    is_over = is_over && dot(cross(face.plane.normal, edge), point - from) >= 0;
    const float share = squared(edge) > 0 ? std::clamp(dot(point - from, edge) / squared(edge), 0.0F, 1.0F) : 0;
    const Vec3 on_edge = from + edge * share;
    nearest = squared(on_edge - point) < squared(nearest - point) ? on_edge : nearest;
    from = to;
  }
  return is_over ? point - face.plane.normal * distance(face.plane, point) : nearest;
}

float distance_to(const Face& face, Vec3 point) { return length(nearest_point(face, point) - point); }

/// The height of a part's upper side, straight under or over `point`. Nothing if the part is not there.
std::optional<float> top_at(const Solid& solid, std::size_t part, Vec3 point) {
  if (!solid.faces.empty()) {
    const Face& face = solid.faces[part];
    const Vec3 on_plane = point - kUp * (distance(face.plane, point) / face.plane.normal.z);
    const bool is_there = face.plane.normal.z > kUpright && distance_to(face, on_plane) < kEpsilon;
    return is_there ? std::optional(on_plane.z) : std::nullopt;
  }
  if (!solid.cylinders.empty()) {
    const auto& [base, radius, height] = solid.cylinders[part];
    return length_xy(point - base) < radius ? std::optional(base.z + height) : std::nullopt;
  }
  const auto& [center, radius] = solid.spheres[part];
  const float rise_squared = squared(radius) - squared_xy(point - center);
  return rise_squared > 0 ? std::optional(center.z + std::sqrt(rise_squared)) : std::nullopt;
}

}  // namespace

bool is_creature_spheres(const Instance& instance) {
  return instance.creature && instance.shape->polygons.empty() && instance.shape->cylinders.empty();
}

Encounter::Encounter(const TickScene& scene, const Mover& mover, const SurfaceTested& test, const Position& at)
    : solid_(solid_of(*instance_of(scene, test)).value()), buried_(test.part < 0), mover_(mover) {
  for (Sphere& sphere : mover_.sphere_slots) {
    sphere.center = sphere.center + seen_from(solid_.instance->home, at);
  }
  const auto is_nearer = [this](const Face& a, const Face& b) {
    return distance_to(a, mover_.foot().center) < distance_to(b, mover_.foot().center);
  };
  const std::vector<Face>& faces = solid_.faces;
  part_ = static_cast<std::size_t>(buried_ ? std::min_element(faces.begin(), faces.end(), is_nearer) - faces.begin()
                                           : test.part);
}

float Encounter::depth(std::size_t sphere) const {
  const auto [center, radius] = mover_.sphere_slots.at(sphere);
  if (!solid_.faces.empty()) {
    const float away = distance_to(solid_.faces[part_], center);
    return buried_ ? radius + away : radius - away;
  }
  // Round shapes take the foot's radius for both spheres, and a cylinder's rim is square.
  const float width = mover_.foot().radius;
  if (solid_.cylinders.empty()) {
    return width + solid_.spheres[part_].radius - length(center - solid_.spheres[part_].center);
  }
  const Cylinder& post = solid_.cylinders[part_];
  const Vec3 offset = center - post.base;
  return std::min({width + post.radius - length_xy(offset), post.height + radius - offset.z, radius + offset.z});
}

std::size_t Encounter::touched_sphere() const {
  return mover_.has_head() && depth(0) < kEpsilon && depth(1) > depth(0) ? 1 : 0;
}

bool Encounter::is_over() const { return top_at(solid_, part_, mover_.foot().center).has_value(); }

float Encounter::underside(std::size_t sphere) const {
  if (solid_.faces.empty() || solid_.faces[part_].plane.normal.z > -kUpright) {
    return bottom();
  }
  return nearest_point(solid_.faces[part_], mover_.sphere_slots.at(sphere).center).z - feet();
}

Vec3 Encounter::resting_normal() const {
  const Sphere& ball = solid_.spheres.at(part_);
  const Vec3 offset = (mover_.foot().center - ball.center) / (ball.radius + mover_.foot().radius);
  return {offset.x, offset.y, std::sqrt(std::max(0.0F, 1 - squared_xy(offset)))};
}

std::optional<Encounter::Tread> Encounter::tread(float least_z) const {
  const auto [center, radius] = mover_.foot();
  std::optional<Tread> nearest;
  for (const Face& face : solid_.faces) {
    const Vec3 point = nearest_point(face, center);
    const Tread tread{point.z - feet(), length(point - center) - (radius - kEpsilon),
                      (radius - distance(face.plane, center)) / face.plane.normal.z};
    if (face.plane.normal.z > least_z && tread.height > kEpsilon && (!nearest || tread.gap < nearest->gap) &&
        distance_to(solid_.faces[part_], point) < kJoined) {
      nearest = tread;
    }
  }
  return nearest;
}

Box Encounter::extent() const {
  if (!solid_.faces.empty()) {
    return solid_.faces[part_].box;
  }
  if (solid_.cylinders.empty()) {
    return box_of(solid_.spheres[part_]);
  }
  const Cylinder& post = solid_.cylinders[part_];
  return {post.base, post.base + kUp * post.height};
}

std::optional<Drop> drop_under(const TickScene& scene, const Mover& mover, const Position& at) {
  const Position center{at.cell, at.origin + mover.foot().center};
  std::optional<Drop> nearest;
  const auto take = [&](float z, const SurfaceTested& surface) {
    const float depth = center.origin.z - mover.foot().radius - z;
    if (z <= center.origin.z && (!nearest || depth < nearest->depth)) {
      nearest = Drop{depth, surface};
    }
  };
  if (const std::optional<Ground> ground = terrain_at(scene.world(), center)) {
    take(ground->height, {.cell = adjust_to_outside(center).value().cell});
  }
  const auto look_under = [&](const Instance& instance) {
    const Vec3 point = seen_from(instance.home, center);
    const bool may_be_under = overlap(instance.reach(), {{point.x, point.y, -kInfinity}, point});
    const Solid solid = may_be_under ? solid_of(instance).value_or(Solid{}) : Solid{};
    for (std::size_t part = 0; part < solid.faces.size() + solid.cylinders.size() + solid.spheres.size(); ++part) {
      if (const std::optional<float> z = top_at(solid, part, point)) {
        take(*z, {.cell = instance.home,
                  .instance = instance.body < 0 ? static_cast<int>(instance.index) : -1,
                  .part = static_cast<int>(part),
                  .body = instance.body});
      }
    }
  };
  std::ranges::for_each(scene.world().instances(), look_under);
  for (const SceneBody& body : scene.bodies()) {
    if (body.is_inside && !body.is_passable && !is_creature_spheres(body.instance) &&
        body.instance.body != scene.watched()) {
      look_under(body.instance);
    }
  }
  return nearest;
}

}  // namespace footfall
