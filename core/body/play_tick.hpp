#pragma once

#include <optional>
#include <vector>

#include "body.hpp"
#include "character.hpp"

namespace footfall {

/// A tick of `dt` seconds that ends at the time `end`, counted from when the mover was placed.
struct TickTime {
  double end = 0;
  float dt = 0;
};

/// Plays a tick as the game does: each frame in it reads the controls, and may then update the body. Without a frame
/// clock there is one reading and one update. With a `character`, the mover is keyed. It gives whether
/// the last update committed a sweep.
bool play_tick(Resolver& resolver, Body& body, const std::optional<Character>& character, const Controls& controls,
               TickTime time, EventLog* log);

/// Teleports a body that has these controls, which decide its velocity if it arrives in the air.
bool teleport(Resolver& resolver, Body& body, const std::optional<Character>& character, const Controls& controls,
              const Position& to, EventLog* log);

/// The length of each update in the body's last tick, under a frame clock.
std::vector<float> last_quanta(const Body& body, const Rules& rules);

}  // namespace footfall
