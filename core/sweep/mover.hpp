#pragma once

#include <array>
#include <span>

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

  [[nodiscard]] std::span<const Sphere> spheres() const { return {sphere_slots.data(), sphere_count}; }
  [[nodiscard]] const Sphere& foot() const { return sphere_slots[0]; }
  [[nodiscard]] const Sphere& head() const { return sphere_slots[1]; }
  [[nodiscard]] bool has_head() const { return sphere_count > 1; }

  bool operator==(const Mover& other) const {
    return sphere_count == other.sphere_count && foot() == other.foot() && (!has_head() || head() == other.head()) &&
           step_up == other.step_up && step_down == other.step_down && edge_slide == other.edge_slide;
  }
};

}  // namespace footfall
