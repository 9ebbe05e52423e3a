#pragma once

#include <set>

#include "world.hpp"

namespace footfall::wasm {

/// What of a world is drawn: all of it, or else as much as fits, nearest first. A link of a few hundred bytes can place
/// a thousand copies of a thousand spheres, which the core runs with ease and no tab could mesh.
class DrawnPart {
 public:
  /// Nearness is to the cell `start`.
  DrawnPart(const World& world, CellId start, double most_triangles);

  [[nodiscard]] bool is_whole() const { return left_out_.empty(); }
  [[nodiscard]] bool has(const Landblock& landblock) const { return !left_out_.contains(&landblock); }
  [[nodiscard]] bool has(const InteriorCell& cell) const { return !left_out_.contains(&cell); }
  [[nodiscard]] bool has(const Instance& instance) const { return !left_out_.contains(&instance); }

 private:
  std::set<const void*> left_out_;
};

}  // namespace footfall::wasm
