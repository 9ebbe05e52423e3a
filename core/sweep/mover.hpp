#pragma once

#include <array>
#include <span>

#include "frame.hpp"
#include "nature.hpp"
#include "sphere.hpp"

namespace footfall {

/// What collides. The defaults are a human character's.
struct Mover {
  /// In the mover's frame. The first is the foot sphere.
  std::array<Sphere, 2> sphere_slots{{{{0, 0, 0.475F}, 0.48F}, {{0, 0, 1.35F}, 0.48F}}};
  /// 1 or 2.
  std::size_t sphere_count = 2;
  float step_up = 0.6F;
  float step_down = 1.5F;
  /// It refuses to walk off an edge.
  bool edge_slide = true;
  /// It multiplies the spheres, the step heights and the walk, but not the velocity on leaving the ground.
  float scale = 1;
  /// A sweep keeps the whole of a turn, even when its steps are refused. The game's human has this.
  bool free_heading = false;
  /// It slides as a sled, and faces the way that it slides.
  bool sledding = false;
  Nature nature;

  /// A body of this kind with the usual values. A missile has one small sphere at its origin.
  static Mover of_kind(BodyKind kind) {
    Mover mover{.nature = {.kind = kind}};
    if (is_missile(kind)) {
      mover.sphere_slots[0] = {{}, 0.1F};
      mover.sphere_count = 1;
      mover.nature = {.kind = kind, .inelastic = true, .gravity = kind != BodyKind::spell, .align_path = true};
    }
    return mover;
  }

  [[nodiscard]] std::span<const Sphere> spheres() const { return {sphere_slots.data(), sphere_count}; }
  [[nodiscard]] const Sphere& foot() const { return sphere_slots[0]; }
  [[nodiscard]] const Sphere& head() const { return sphere_slots[1]; }
  [[nodiscard]] bool has_head() const { return sphere_count > 1; }

  /// The same body with the scale applied to its spheres and step heights. Retail: SPHEREPATH::init_sphere.
  [[nodiscard]] Mover scaled() const {
    Mover sized = *this;
    for (Sphere& sphere : sized.sphere_slots) {
      sphere = {sphere.center * scale, sphere.radius * scale};
    }
    sized.step_up *= scale;
    sized.step_down *= scale;
    sized.scale = 1;
    return sized;
  }

  /// Whether this orientation moves a sphere's centre or the foot's lowest point. No heading moves a human's.
  [[nodiscard]] bool is_swung_by(Quaternion rotation) const {
    const auto is_off_axis = [](const Sphere& sphere) { return sphere.center.x != 0 || sphere.center.y != 0; };
    return rotation.x != 0 || rotation.y != 0 ||
           (rotation.z != 0 && (is_off_axis(foot()) || (has_head() && is_off_axis(head()))));
  }

  bool operator==(const Mover& other) const {
    return sphere_count == other.sphere_count && foot() == other.foot() && (!has_head() || head() == other.head()) &&
           step_up == other.step_up && step_down == other.step_down && edge_slide == other.edge_slide &&
           scale == other.scale && free_heading == other.free_heading && sledding == other.sledding &&
           nature == other.nature;
  }
};

}  // namespace footfall
