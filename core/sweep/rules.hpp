#pragma once

#include <compare>
#include <cstdint>

#include "arithmetic.hpp"
#include "pitch.hpp"

namespace footfall {

enum class Preset : std::uint8_t { ace, retail, legacy, client };

// Each enumeration lists its values in the order of its row in rule_table.cpp.
enum class AwayFromPlane : std::uint8_t { snap, project };
enum class SnapForm : std::uint8_t { with_d, cancelled };
enum class PushOutRule : std::uint8_t { bare, tilted };
enum class CellPick : std::uint8_t { center, sphere, swept, sticky };
enum class EdgeOrder : std::uint8_t { slide_first, restore_first };
enum class SteepTerrain : std::uint8_t { stop, slide };
enum class Normals : std::uint8_t { raw, unit };
enum class OpposedSurfaces : std::uint8_t { pass, block };
enum class CornerSupport : std::uint8_t { cut, round };
enum class SolidExit : std::uint8_t { inward, outward };
enum class SphereLanding : std::uint8_t { any, touched };
enum class ObjectOrder : std::uint8_t { newest, oldest };
enum class CellSetRule : std::uint8_t { kept, fresh };
enum class Registration : std::uint8_t { partial, full };
enum class RunCap : std::uint8_t { from_800, at_800 };
enum class Overload : std::uint8_t { ignored, counted };
enum class Pacing : std::uint8_t { server, client };
enum class SledRule : std::uint8_t { server, client };
enum class RefusedSpot : std::uint8_t { kept, cleared };
enum class Missiles : std::uint8_t { server, client };

/// The switches that a world's build depends on. Runs that agree on them can share a built world.
struct BuildRules {
  Registration registration;
  Arithmetic arithmetic;

  auto operator<=>(const BuildRules&) const = default;
};

/// The switches and constants that the physics reads. Their names, meanings and presets are in rule_table.cpp.
struct Rules {
  Rules() : Rules(Preset::retail) {}
  explicit Rules(Preset preset);

  /// What changes are written against. The physics never reads it.
  Preset base{};

  AwayFromPlane away_from_plane{};
  SnapForm snap_form{};
  PushOutRule push_out{};
  CellPick cell_pick{};
  EdgeOrder edge_order{};
  SteepTerrain steep_terrain{};
  Normals normals{};
  OpposedSurfaces opposed_surfaces{};
  CornerSupport corner_support{};
  SolidExit solid_exit{};
  SphereLanding sphere_landing{};
  ObjectOrder object_order{};
  CellSetRule cell_set{};
  /// Read when a world is built, and never after.
  Registration registration{};

  float gravity{};
  float friction{};
  float elasticity{};
  float floor_z{};
  float max_speed{};

  /// Read only for a mover that is driven by keys.
  RunCap run_cap{};
  Overload overload{};
  float walk_speed{};
  float run_speed{};
  float strafe_speed{};
  float turn_speed{};
  float charge_time{};

  /// Frames a second. At 0 there is no clock, and a tick is one update.
  float fps{};
  Pacing pacing{};

  /// Also read when a world is built, since that is when planes are made.
  Arithmetic arithmetic{};
  SledRule sled{};
  RefusedSpot refused_spot{};
  Pitch pitch{};
  Missiles missiles{};

  [[nodiscard]] BuildRules for_build() const { return {registration, arithmetic}; }

  bool operator==(const Rules&) const = default;
};

}  // namespace footfall
