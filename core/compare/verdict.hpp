#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "side.hpp"

namespace footfall {

/// What a verdict reports. Of two sides' differences it takes what a player would notice most: a run that fails, then
/// one that is stuck, then a gap of a metre or more, then the cell, contact, a smaller gap, state and rounding.
enum class VerdictKind : std::uint8_t {
  /// A start that cannot be placed, or a recording of another length.
  unfinished,
  /// Not two land cells that differ only because the movers are apart.
  cell,
  contact,
  position,
  /// The same path, with another velocity, plane or sliding flag.
  state,
  /// The same path to within kSamePath.
  rounding,
  /// The sentence then says what both did.
  identical,
  /// There is no side B, so the run is described.
  one_side,
  /// A side stalls until the run ends, where the other does not.
  stuck,
  /// What a missile hits, who sees or touches whom, whether a door is open, or whether a body is there at all.
  dealings,
};

/// The chart that shows what a verdict says.
enum class VerdictChart : std::uint8_t { speed, height, gap, heading };

struct VerdictPart {
  enum class Role : std::uint8_t { plain, side_a, side_b, number };

  std::string text;
  Role role = Role::plain;
  /// The tick that a number is about.
  std::int64_t tick = 0;
};

/// One sentence of under 110 characters: who, what, how much and from when. It describes and never judges. It gives
/// times in seconds where keys or a frame clock make a tick mean little.
struct Verdict {
  VerdictKind kind = VerdictKind::identical;
  VerdictChart chart = VerdictChart::gap;
  std::vector<VerdictPart> parts;
  /// Where what it reports begins. The first differing bit may come earlier: see Comparison.
  std::optional<std::int64_t> tick;
  /// The name of the body that it is about, or empty for the mover.
  std::string body;

  [[nodiscard]] std::string text() const;
};

Verdict make_verdict(const Scenario& scenario, const Runs& runs);
/// The same, for sides that have not parted until they are `tolerance` metres apart.
Verdict make_verdict(const Scenario& scenario, const Runs& runs, float tolerance);
/// The same about one body, which may be "mover". With no name it is about whichever a player would notice most.
/// Throws an InputError if no body has the name.
Verdict make_verdict(const Scenario& scenario, const Runs& runs, float tolerance, const std::string& subject);

/// Whether the verdict on these runs gives times in place of ticks.
bool goes_by_time(const Scenario& scenario, const Runs& runs);
/// When a tick ends, as "0.60 s".
std::string time_text(std::int64_t tick, float dt);

/// "one_side".
std::string_view kind_name(VerdictKind kind);
std::string_view chart_name(VerdictChart chart);

}  // namespace footfall
