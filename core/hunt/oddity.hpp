#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "hunt/walk.hpp"
#include "simulation.hpp"

// What a hunt looks for in a walk. docs/hunt.md gives each test in words.

namespace footfall {

/// The gravest first, and then those of doors and shots.
enum class Oddity : std::uint8_t {
  fall_through,
  through_wall,
  stuck,
  wrong_cell,
  ping_pong,
  contact_flap,
  cell_divergence,
  contact_divergence,
  position_divergence,
  through_door,
  shot_through,
  shot_hangs,
};

/// "through-wall".
std::string_view oddity_name(Oddity oddity);
bool is_oddity_name(std::string_view name);
/// "Passes through a wall".
std::string_view oddity_title(Oddity oddity);
constexpr bool is_divergence(Oddity oddity) {
  return oddity >= Oddity::cell_divergence && oddity <= Oddity::position_divergence;
}

/// A walk under one set of rules: the body after each tick, and the same as a trace.
struct Played {
  std::vector<Body> bodies;
  Trace trace;
  /// For a walk that was played as a scenario: what played it, and its whole state after each tick.
  std::optional<Simulation> simulation = std::nullopt;
  std::vector<Simulation::State> states;

  /// For playing on from a row.
  [[nodiscard]] Simulation::State state_at(std::size_t row) const {
    return simulation ? states[row] : Simulation::State{trace[row].tick, bodies[row]};
  }
  /// Something to restore those states into.
  [[nodiscard]] Simulation replayer(const Resolver& resolver, const Walk& walk, float dt) const {
    return simulation ? *simulation : Simulation(resolver, dt, walk.character);
  }
};

/// Whether a tick at a sprint could take the mover into a landblock that the world lacks.
bool nears_rim(const Resolver& resolver, const Position& at, float dt);

/// Empty if the start cannot be placed. It ends early near a landblock that the world lacks: the game has no such rim.
Played play(Resolver& resolver, const Walk& walk, float dt);
/// The same among the bodies of `base`, and with the walk's door or shot.
Played play(const Scenario& base, const std::shared_ptr<const World>& world, const Walk& walk);

/// The first row on which an oddity is plain to see.
struct Spotted {
  Oddity oddity{};
  std::size_t row = 0;
};

/// Those of one side. `solids` are the ones near the walk.
std::vector<Spotted> spot_oddities(Resolver& resolver, std::span<const Solid* const> solids, const Walk& walk,
                                   const Played& played, float dt);

/// The first row on which the sides are in different rooms, on different footing or 10 mm apart.
std::optional<Spotted> spot_divergence(const Trace& a, const Trace& b);

}  // namespace footfall
