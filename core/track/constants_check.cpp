#include "track/constants_check.hpp"

#include <algorithm>
#include <cmath>

#include "orientation.hpp"

namespace footfall::tracks {
namespace {

Measured measured(std::vector<float> values, float model) {
  return {values.size(), values.empty() ? 0 : quantile(values, 0.5), model};
}

Measured turn_rate(const Track& track, const std::vector<Leg>& legs, KeyChecker& checker) {
  std::vector<float> rates;
  const std::vector<bool> steady = steady_legs(track, legs);
  for (std::size_t leg = 0; leg < legs.size(); ++leg) {
    const Fix& from = track.fixes[leg];
    const Fix& to = track.fixes[leg + 1];
    const auto seconds = static_cast<float>(to.time - from.time);
    const auto way = static_cast<float>(from.keys().turning());
    if (steady[leg] && way != 0 && !from.holds(Key::walk) && is_level(from, to) && seconds >= 0.2F && seconds <= 1.3F) {
      rates.push_back(wrapped(way * (to.heading - from.heading), 360) / seconds);
    }
  }
  Simulation& simulation = checker.on_flat({}, 0);
  for (int tick = 0; tick < kTicksASecond; ++tick) {
    simulation.step({.keys = {Key::turn_right}});
  }
  return measured(std::move(rates), heading_of(simulation.body().rotation));
}

std::optional<float> launch_ahead(const Track& track, const Fix& fix, KeyChecker& checker) {
  const std::optional<float> rate = run_rate_at(track, fix.time);
  if (!fix.knows_keys || !rate) {
    return std::nullopt;
  }
  Controls held{.keys = fix.keys()};
  held.keys.release(Key::turn_left);
  held.keys.release(Key::turn_right);
  Controls charging = held;
  charging.keys.press(Key::jump);
  Simulation& simulation = checker.on_flat({.run = run_skill_for(*rate)}, 0);
  for (const Controls& controls : {held, charging, charging, held, held}) {
    simulation.step(controls);
  }
  return simulation.body().velocity.y;
}

/// Between two positions in one free flight, the fall gives gravity without any time. Where the level velocity has
/// changed, the mover has met a wall, whose normal lies along that change.
void measure_flights(const Track& served, const Rules& rules, Constants& constants) {
  std::vector<float> gravities;
  std::vector<float> bounces;
  for (std::size_t i = 1; i < served.flights.size(); ++i) {
    const Flight& first = served.flights[i - 1];
    const Flight& second = served.flights[i];
    const Fix& arrived = served.fixes[second.fix];
    if (second.fix != first.fix + 1 || arrived.arrival != Arrival::unknown || second.velocity.z >= first.velocity.z) {
      continue;
    }
    const float rise = step_between(served.fixes[first.fix], arrived).z;
    const Vec3 change{second.velocity.x - first.velocity.x, second.velocity.y - first.velocity.y, 0};
    if (length_xy(change) < 1e-4F && std::abs(rise) > 0.001F) {
      gravities.push_back((second.velocity.z * second.velocity.z - first.velocity.z * first.velocity.z) / (2 * rise));
    } else if (dot(first.velocity, change) < -0.01F && dot(second.velocity, change) > 0) {
      bounces.push_back(-dot(second.velocity, change) / dot(first.velocity, change));
    }
  }
  constants.gravity = measured(std::move(gravities), rules.gravity);
  constants.elasticity = measured(std::move(bounces), rules.elasticity);
}

}  // namespace

Constants measure_constants(const TrackFile& file, const Track& track, const std::vector<Leg>& legs,
                            KeyChecker& checker, const Rules& rules) {
  Constants constants{.turn_rate = turn_rate(track, legs, checker)};
  for (const Flight& flight : track.flights) {
    const Fix& fix = track.fixes[flight.fix];
    constants.launches.push_back(
        {fix.time, flight.extent, flight.velocity, launch_ahead(track, fix, checker), jump_skill_for(flight)});
  }
  if (track.as_served) {
    measure_flights(file.tracks[*track.as_served], rules, constants);
  }
  return constants;
}

float quantile(std::vector<float>& values, double share) {
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

}  // namespace footfall::tracks
