#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "cell_records.hpp"
#include "input_limits.hpp"

// The portal file's records that describe the landscape.

namespace footfall::dat {

inline constexpr std::uint32_t kRegionId = 0x13000000;

struct Region {
  /// In metres, by a terrain corner's byte.
  std::array<float, 256> heights{};
  /// Each is a list of Scene ids.
  std::vector<std::vector<std::uint32_t>> scene_groups;
  /// The scene group for each terrain type and scenery slot.
  std::vector<std::vector<std::uint32_t>> terrain_types;

  /// The Scenes that might stand at a corner.
  [[nodiscard]] std::span<const std::uint32_t> scenes_at(const TerrainCorner& corner) const;
};

/// One tree or rock that a Scene may put near a terrain corner. Retail: ObjectDesc.
struct SceneTemplate {
  PlacedModel base;
  float frequency = 0;
  float spread_x = 0;
  float spread_y = 0;
  Range scale{};
  /// In degrees.
  float most_turn = 0;
  /// Of the z of the ground's normal.
  Range flatness{};
  bool faces_uphill = false;
  bool spawned_by_server = false;
};

using Scene = std::vector<SceneTemplate>;

Region read_region(RecordReader& in);
Scene read_scene(RecordReader& in);

}  // namespace footfall::dat
