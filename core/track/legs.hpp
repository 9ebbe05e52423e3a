#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "character.hpp"
#include "recording/track_file.hpp"

// What a track shows by itself. Leg N joins fix N to fix N + 1. See docs/recordings.md.

namespace footfall::tracks {

enum class Leg : std::uint8_t { ground, air, driven, correction, teleport, too_far };

/// In the order of Leg.
inline constexpr std::array<std::string_view, 6> kLegNames{"ground",     "air",      "driven",
                                                           "correction", "teleport", "too_far"};

inline constexpr double kTicksASecond = 30;
/// A recording's times are those of packets, so they may be this many seconds from those of the physics.
inline constexpr double kTimeSlack = 0.1;
/// How many seconds before a correction are looked at for its cause.
inline constexpr double kLeadUp = 3;

/// Whether a leg is driven depends on those before it.
Leg sort_leg(const Track& track, const Fix& from, const Fix& to, bool is_driven = false);
std::vector<Leg> sort_legs(const Track& track);

/// Whether the mover is somewhere else altogether after it.
constexpr bool is_break(Leg leg) { return leg == Leg::teleport || leg == Leg::too_far; }

/// For each leg, whether it is on the ground with known keys, and clear of the starts and stops that the game's
/// animations make and our gait does not.
std::vector<bool> steady_legs(const Track& track, const std::vector<Leg>& legs);

Vec3 step_between(const Fix& from, const Fix& to);
/// Whether its ends are at one height, as on a floor.
bool is_level(const Fix& from, const Fix& to);

/// Where the track is at a time, on the straight line between its fixes. It waits at the start of a leg that is no
/// motion, such as a correction.
Position position_at(const Track& track, double time);

/// The run rate that holds at a time, if the server ever gave one.
std::optional<float> run_rate_at(const Track& track, double time);
/// The run skill that gives a rate under `run_cap=at_800`.
int run_skill_for(float rate);
/// The jump skill that a launch shows, not rounded. Nothing for one at the least speed, which any skill may give.
std::optional<double> jump_skill_for(const Flight& launch);
/// The skills that the track shows around a time. One that it does not show is the usual one.
Character character_at(const Track& track, double time);

/// The rules by which a track's keys are played. Its skill only stands for a rate, so the cap must be the game's.
Rules rules_for_keys(Rules rules);

/// With three decimals. A float has too few digits for that after a few hours.
std::string seconds_number(double seconds);
/// "8.763 s".
std::string seconds_text(double seconds);
/// "0xA9B40171 (164.019, 10.670, 94.005)".
std::string place_text(const Position& position);

}  // namespace footfall::tracks
