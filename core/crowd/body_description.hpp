#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "description.hpp"
#include "input.hpp"
#include "mover.hpp"
#include "position.hpp"

// The other bodies of a scenario, and what is done to them, as its file states them. See docs/bodies.md.

namespace footfall {

/// No entry of a scenario's `bodies` can have either name.
inline constexpr std::string_view kMoverName = "mover";
inline constexpr std::string_view kEnvironmentName = "environment";

/// What others meet: one of the world's shapes, or a shape of the body's own. With neither, they meet its spheres.
struct BodyShape {
  std::string name;
  std::optional<ShapeDescription> own;

  [[nodiscard]] bool empty() const { return name.empty() && !own; }
  bool operator==(const BodyShape&) const = default;
};

struct BodyDescription {
  std::string name;
  /// Of a fixture's, only the nature and the scale count.
  Mover mover = Mover::of_kind(BodyKind::creature);
  BodyShape shape;
  /// The name of the one walker that a missile can hit. If it is empty, it can hit any.
  std::string target;
  Position start;
  std::optional<Quaternion> rotation;
  Vec3 velocity;
  /// The tick at whose end it enters the world.
  std::int64_t enters = 0;
  /// Counted from the tick after that. When they run out it stands.
  std::vector<Input> inputs;

  [[nodiscard]] BodyKind kind() const { return mover.nature.kind; }
  /// Whether its inputs may have a move or a jump.
  [[nodiscard]] bool takes_moves() const { return is_walker(kind()) && !rotation; }

  bool operator==(const BodyDescription&) const = default;
};

/// To open a door is to turn it ethereal, and to shut it is to turn it solid.
enum class BodyAction : std::uint8_t { turn_ethereal, turn_solid, teleport, remove, look };

/// Something that is done to a body at the start of a tick.
struct BodyEvent {
  std::int64_t tick = 0;
  std::string body;
  BodyAction action{};
  /// Where a teleport leads.
  Position to;
  /// The walker that it looks at.
  std::string other;

  bool operator==(const BodyEvent&) const = default;
};

/// The game's camera, which is swept from the pivot as far along the offset as it can go. Both are in the mover's
/// frame.
struct GameCamera {
  Vec3 offset;
  Vec3 pivot{0, 0, 1.5F};

  bool operator==(const GameCamera&) const = default;
};

}  // namespace footfall
