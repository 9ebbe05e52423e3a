#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "track_file.hpp"

// The game's messages that bear on movement, as values. No other message, and no other field, is read.

namespace footfall::tracks {

/// The movement keys in a client's report.
struct HeldKeys {
  std::uint8_t bits = 0;
  /// False if an axis has a speed of its own, as when the mouse steers.
  bool are_known = false;
  std::uint32_t stance = 0x8000003D;
  bool standing = false;
};

/// The only message here that a client sends. Retail: MoveToStatePack, AutonomousPositionPack and JumpPack.
struct ClientReport {
  Fix fix;
  /// It has no position counter.
  Counters counters;
  std::uint16_t control = 0;
  HeldKeys keys;
  Flight launch;
};

/// The object is the client's own player. A login says so outright, and an event implies it.
struct PlayerNamed {
  bool by_login = false;
};

struct ServerPosition {
  Fix fix;
  Counters counters;
  std::optional<Vec3> velocity;
};

struct Creation {
  ServerPosition at;
  /// It has no phases yet.
  Thing thing;
  std::uint32_t state = 0;
  /// Empty unless it may be kept.
  std::string name;
};

struct Motion {
  static constexpr std::uint16_t kRun = 0x07;
  static constexpr std::uint16_t kOpen = 0x0B;
  static constexpr std::uint16_t kShut = 0x0C;

  std::uint16_t command = 0;
  float speed = 1;
};

struct NewState {
  std::uint32_t state = 0;
};

struct Gone {};
/// It ends before the last field that is needed.
struct TooShort {};

struct Message {
  /// What a server's message is about.
  std::uint32_t object = 0;
  /// The first is for any message that is passed over.
  std::variant<std::monostate, TooShort, ClientReport, PlayerNamed, ServerPosition, Creation, Motion, NewState, Gone>
      says;
};

/// `bytes` begin with the opcode. The fixes have no times yet.
Message read_message(std::string_view bytes);

/// The number by which a client's message is ordered, or 0 for any other.
std::uint32_t action_number(std::string_view bytes);

}  // namespace footfall::tracks
