#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace footfall {

/// One of a run's bodies. The mover is 0, and the scenario's `bodies` count on from 1.
using BodyIndex = int;
inline constexpr BodyIndex kMover = 0;
inline constexpr BodyIndex kNoBody = -1;

/// The last two are no bodies, and no file names them. They are swept for a line of sight and for the camera.
enum class BodyKind : std::uint8_t { player, creature, item, fixture, arrow, spell, probe, viewer };
inline constexpr std::array<std::string_view, 6> kBodyKindNames{"player",  "creature", "item",
                                                                "fixture", "arrow",    "spell"};

constexpr bool is_walker(BodyKind kind) { return kind <= BodyKind::creature; }
/// It stops at the first thing that it meets, and never lands or steps down. Retail: PATH_CLIPPED.
constexpr bool is_path_clipped(BodyKind kind) { return kind >= BodyKind::arrow; }
constexpr bool is_missile(BodyKind kind) { return is_path_clipped(kind) && kind != BodyKind::viewer; }

/// A player's standing as a player killer, which decides whether two players block each other.
enum class Pk : std::uint8_t { no, pk, lite, impenetrable };
inline constexpr std::array<std::string_view, 4> kPkNames{"no", "pk", "lite", "impenetrable"};

/// What sort of body a mover is. The defaults are a player's. Retail: the physics state of a CPhysicsObj.
struct Nature {
  BodyKind kind = BodyKind::player;
  Pk pk = Pk::no;
  /// It starts out blocking no one, and blocked only by the world.
  bool ethereal = false;
  /// A missile does not count it as hit. If it is ethereal too, nothing meets it at all.
  bool ignore_collisions = false;
  /// A collision stops it dead, and does not bounce it.
  bool inelastic = false;
  bool gravity = true;
  /// It turns to face along its path.
  bool align_path = false;
  /// Each replaces the rules' constant, for this body.
  std::optional<float> friction;
  std::optional<float> elasticity;

  bool operator==(const Nature&) const = default;
};

}  // namespace footfall
