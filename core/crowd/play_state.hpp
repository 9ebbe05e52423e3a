#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "body.hpp"

namespace footfall {

/// A body that was refused entry stays outside. A missile whose flight has ended has left, and so has a removed body.
enum class Presence : std::uint8_t { outside, inside, left };

/// How a body stands with the others.
struct BodyStatus {
  Presence presence = Presence::outside;
  bool ethereal = false;
  /// It is ethereal only because someone is in its way. Retail: CHECK_ETHEREAL_TS.
  bool waiting = false;
  /// The cells that it is registered in. In each, it comes after the bodies with a lower `order`.
  std::vector<CellId> cells;
  std::uint64_t order = 0;

  bool operator==(const BodyStatus&) const = default;
};

/// Something that happened to a body in a tick.
struct Incident {
  enum class What : std::uint8_t { refused, touched, saw, did_not_see };

  BodyIndex body = kNoBody;
  What what{};
  BodyIndex other = kNoBody;

  bool operator==(const Incident&) const = default;
};

/// All that changes as a simulation plays. It holds no pointers, so it fits any simulation of the same scenario.
struct PlayState {
  /// How many ticks have been played since the mover was placed.
  std::int64_t tick = 0;
  /// The mover's.
  Body body;

  // The rest is empty for a mover that is alone.
  std::vector<Body> others;
  /// By BodyIndex, so the mover's comes first.
  std::vector<BodyStatus> statuses;
  /// Those of the last tick, in order.
  std::vector<Incident> incidents;
  /// Where the camera is.
  std::optional<Position> eye;

  [[nodiscard]] Body& body_of(BodyIndex index) {
    return index == kMover ? body : others[static_cast<std::size_t>(index - 1)];
  }
  [[nodiscard]] const Body& body_of(BodyIndex index) const {
    return index == kMover ? body : others[static_cast<std::size_t>(index - 1)];
  }
  [[nodiscard]] BodyStatus& status_of(BodyIndex index) { return statuses[static_cast<std::size_t>(index)]; }
  [[nodiscard]] const BodyStatus& status_of(BodyIndex index) const { return statuses[static_cast<std::size_t>(index)]; }

  bool operator==(const PlayState&) const = default;
};

}  // namespace footfall
