#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "location.hpp"
#include "side.hpp"

// "Why am I stuck here?": a search for traps round a pasted location. docs/hunt.md gives its tests in words.

namespace footfall {

/// The gravest first. `free` and `no_room` are only ever said of the location itself.
enum class Hold : std::uint8_t { shut_in, by_body, needs_jump, wedged, no_room, free };

/// "shut-in".
std::string_view hold_name(Hold hold);

/// One thing that was tried from a spot.
struct WayTried {
  /// "North-east", or "Without door".
  std::string name;
  bool leads_out = false;
  /// How it gets away, or what closes it.
  std::string sentence;
  /// It goes to the spot, and then this way.
  Scenario scenario;
  /// From the spot on.
  std::vector<Position> path;
};

struct SpotTried {
  Hold hold{};
  Position position;
  std::string title;
  /// How the mover came there, and what gets it out.
  std::string sentence;
  /// It goes to the spot, which it reaches on `tick`, and then tries to leave.
  Scenario scenario;
  std::int64_t tick = 0;
  /// How many walks ended there.
  std::int64_t sightings = 0;
  std::vector<WayTried> ways;

  [[nodiscard]] bool is_trap() const { return hold < Hold::no_room; }
};

struct TrapSearch {
  std::int64_t seed = 1;
  std::int64_t walks = 1000;
  bool by_keys = false;
};

struct TrapReport {
  /// As it was settled in the world.
  Location location;
  /// What was searched, in the frame of the location's landblock.
  Box area;
  /// The location itself, and then each other trap, the nearest first.
  std::vector<SpotTried> spots;
  /// What was found and what was searched, in sentences.
  std::string summary;
  std::int64_t unplaced = 0;

  [[nodiscard]] std::int64_t traps() const;
};

/// `base` gives the world, the rules, the mover and the other bodies. `progress` is told how many walks are done.
/// Throws an InputError, whose place is `source`, if the world lacks the location.
TrapReport find_traps(Scenario base, const Location& pasted, const std::string& source, const TrapSearch& search,
                      const std::function<void(std::int64_t)>& progress = {});

}  // namespace footfall
