#include "track/legs.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iterator>

#include "input_limits.hpp"
#include "report_table.hpp"

namespace footfall::tracks {
namespace {

constexpr double kTopRate = 4.5;
constexpr int kTopRateSkill = 800;

bool is_too_far(const Track& track, const Fix& from, const Fix& to) {
  const std::optional<float> rate = run_rate_at(track, from.time);
  const double speed = 4 * (rate ? static_cast<double>(*rate) : kTopRate);
  return static_cast<double>(length_xy(step_between(from, to))) > 1.5 * speed * (to.time - from.time + kTimeSlack) + 2;
}

int whole_skill(double skill) { return static_cast<int>(std::round(std::clamp<double>(skill, 0, limits::kSkill))); }

/// The skill s for which s / (s + half) is `share`.
double skill_of_share(double share, double half) { return share < 1 ? half * share / (1 - share) : limits::kSkill; }

}  // namespace

Leg sort_leg(const Track& track, const Fix& from, const Fix& to, bool is_driven) {
  if (to.arrival == Arrival::teleport) {
    return Leg::teleport;
  }
  if (to.arrival == Arrival::correction) {
    return Leg::correction;
  }
  if (is_too_far(track, from, to)) {
    return Leg::too_far;
  }
  if (is_driven) {
    return Leg::driven;
  }
  const bool jumps = from.occasion == Occasion::jump || to.arrival == Arrival::jump;
  return jumps || from.airborne || to.airborne ? Leg::air : Leg::ground;
}

std::vector<Leg> sort_legs(const Track& track) {
  std::vector<Leg> legs;
  legs.reserve(track.fixes.size() - 1);
  bool is_driven = false;
  for (std::size_t end = 1; end < track.fixes.size(); ++end) {
    const Fix& from = track.fixes[end - 1];
    const Fix& to = track.fixes[end];
    is_driven = is_driven && from.occasion != Occasion::keys;
    legs.push_back(sort_leg(track, from, to, is_driven || to.taken_over));
    is_driven = is_driven || legs.back() == Leg::driven;
  }
  return legs;
}

std::vector<bool> steady_legs(const Track& track, const std::vector<Leg>& legs) {
  constexpr double kSettling = 0.5;
  constexpr unsigned kGaitKeys = Fix::bit(Key::forward) | Fix::bit(Key::backward) | Fix::bit(Key::walk);
  std::vector<bool> steady(legs.size());
  double upset = track.fixes.front().time;
  for (std::size_t leg = 1; leg < legs.size(); ++leg) {
    const Fix& from = track.fixes[leg];
    if (legs[leg - 1] != Leg::ground || from.changes_stance ||
        ((from.key_bits ^ track.fixes[leg - 1].key_bits) & kGaitKeys) != 0) {
      upset = from.time;
    }
    steady[leg] = legs[leg] == Leg::ground && from.knows_keys && !from.standing && from.time - upset >= kSettling;
  }
  return steady;
}

Vec3 step_between(const Fix& from, const Fix& to) { return offset_between(from.position, to.position); }

bool is_level(const Fix& from, const Fix& to) { return std::abs(step_between(from, to).z) <= 0.001F; }

Position position_at(const Track& track, double time) {
  const std::size_t index = track.fixes.index_at(time);
  const Fix& from = track.fixes[index];
  if (time <= from.time || index + 1 == track.fixes.size()) {
    return from.position;
  }
  const Fix& to = track.fixes[index + 1];
  if (const Leg leg = sort_leg(track, from, to); is_break(leg) || leg == Leg::correction) {
    return from.position;
  }
  const auto share = static_cast<float>((time - from.time) / (to.time - from.time));
  return {from.position.cell, from.position.origin + step_between(from, to) * share};
}

std::optional<float> run_rate_at(const Track& track, double time) {
  constexpr double kLongestEcho = 0.5;  // The rate comes back from the server after the key is pressed.
  if (track.rates.empty()) {
    return std::nullopt;
  }
  const auto later = std::ranges::upper_bound(track.rates, time + kLongestEcho, {}, &RunRate::time);
  return (later == track.rates.begin() ? later : std::prev(later))->rate;
}

int run_skill_for(float rate) {
  if (static_cast<double>(rate) == kTopRate) {
    return kTopRateSkill;
  }
  const double skill = skill_of_share((static_cast<double>(rate) - 1) / 2.75, 200);
  if (whole_skill(skill) == kTopRateSkill) {
    return skill < kTopRateSkill ? kTopRateSkill - 1 : kTopRateSkill + 1;
  }
  return whole_skill(skill);
}

std::optional<double> jump_skill_for(const Flight& launch) {
  constexpr double kAboveLeastSpeed = 2.6192;
  const auto rise = static_cast<double>(launch.velocity.z);
  if (rise <= kAboveLeastSpeed || launch.extent <= 0) {
    return std::nullopt;
  }
  const double full_height = rise * rise / (19.6 * static_cast<double>(launch.extent));
  return std::clamp<double>(skill_of_share((full_height - 0.05) / 22.2, 1300), 0, limits::kSkill);
}

Character character_at(const Track& track, double time) {
  Character character;
  if (const std::optional<float> rate = run_rate_at(track, time)) {
    character.run = run_skill_for(*rate);
  }
  // The next launch that shows the skill, or else the last.
  for (const Flight& launch : track.flights) {
    if (const std::optional<double> skill = jump_skill_for(launch)) {
      character.jump = whole_skill(*skill);
      if (track.fixes[launch.fix].time >= time) {
        break;
      }
    }
  }
  return character;
}

Rules rules_for_keys(Rules rules) {
  rules.run_cap = RunCap::at_800;
  return rules;
}

std::string seconds_number(double seconds) {
  std::array<char, 48> digits{};
  std::snprintf(digits.data(), digits.size(), "%.3f", seconds);
  return digits.data();
}

std::string seconds_text(double seconds) { return seconds_number(seconds) + " s"; }

std::string place_text(const Position& position) { return hex_text(position.cell) + " " + point_text(position.origin); }

}  // namespace footfall::tracks
