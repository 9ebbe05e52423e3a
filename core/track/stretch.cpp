#include "track/stretch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "degrees.hpp"

namespace footfall::tracks {
namespace {

/// A shorter leg has no direction worth facing.
constexpr float kShortestRun = 0.05F;

float heading_along(Vec3 step) {
  return wrapped(static_cast<float>(degrees_of(static_cast<double>(step.y), static_cast<double>(step.x))), 360);
}

/// With no rate from a server, it is a skill that keeps up with the fastest leg.
Character character_for(const Track& track, Stretch stretch) {
  const double start = track.fixes[stretch.first].time;
  Character character = track.source == Track::Source::client ? character_at(track, start) : Character();
  if (track.rates.empty()) {
    float rate = 1;
    for (std::size_t leg = stretch.first; leg < stretch.last; ++leg) {
      const auto seconds = static_cast<float>(std::max(track.fixes[leg + 1].time - track.fixes[leg].time, kTimeSlack));
      const float speed = length_xy(step_between(track.fixes[leg], track.fixes[leg + 1])) / seconds;
      rate = std::max(rate, speed / Rules().run_speed);
    }
    character.run = run_skill_for(rate);
  }
  return character;
}

Keys moving_keys(const Fix& fix) {
  Keys keys = fix.keys();
  if (keys.size() == 1) {
    keys.release(Key::walk);  // By itself it does nothing.
  }
  return keys;
}

/// From each tick's controls. A heading that changes nothing is left out, since it would only split an input.
std::vector<Input> inputs_of(const std::vector<Controls>& held, std::optional<float> facing) {
  std::vector<Input> inputs;
  for (Controls controls : held) {
    if (controls.heading && std::exchange(facing, controls.heading) == controls.heading) {
      controls.heading.reset();
    }
    facing = controls.keys.turning() == 0 ? facing : std::nullopt;
    append_tick(inputs, controls);
  }
  return inputs;
}

}  // namespace

std::int64_t tick_of(double time, double start) {
  return std::llround(std::clamp(kTicksASecond * (time - start), -1e15, 1e15));
}

Scenario keyed_scenario(const Track& track, Stretch stretch, std::int64_t ticks) {
  const Fix& first = track.fixes[stretch.first];
  Scenario scenario{
      .start = first.position, .character = character_for(track, stretch), .start_heading = first.heading};
  const float stride = run_speed(*scenario.character, Rules()) * scenario.dt;
  std::vector<Controls> held(static_cast<std::size_t>(ticks));
  // Times are rounded, and never lengths of time, so that no error adds up.
  const auto slot_of = [&](std::size_t fix) {
    return static_cast<std::size_t>(std::min(tick_of(track.fixes[fix].time, first.time), ticks));
  };
  bool is_taken_over = false;
  for (std::size_t index = stretch.first; index <= stretch.last; ++index) {
    const Fix& fix = track.fixes[index];
    const Fix& next = track.fixes[std::min(index + 1, stretch.last)];
    const std::size_t begin = slot_of(index);
    std::size_t end = index == stretch.last ? held.size() : slot_of(index + 1);
    Controls controls{.keys = moving_keys(fix), .heading = fix.has_heading ? std::optional(fix.heading) : std::nullopt};
    is_taken_over = next.taken_over || (is_taken_over && fix.occasion != Occasion::keys);
    if (const Vec3 step = step_between(fix, next);
        (!fix.knows_keys || is_taken_over) && length_xy(step) > kShortestRun) {
      controls = {.keys = {Key::forward}, .heading = heading_along(step)};
      end = std::min(end, begin + static_cast<std::size_t>(std::lround(length_xy(step) / stride)));
    }
    for (std::size_t slot = begin; slot < end; ++slot) {
      held[slot] = slot == begin ? controls : controls.held();
    }
  }
  for (const Flight& launch : track.flights) {
    if (track.source == Track::Source::client && launch.fix >= stretch.first && launch.fix <= stretch.last) {
      // The key goes up at the launch, and was held for as long as the power bar took to fill.
      const auto charge =
          static_cast<std::size_t>(std::max<std::int64_t>(tick_of(static_cast<double>(launch.extent), 0), 1));
      const std::size_t end = slot_of(launch.fix);
      for (std::size_t slot = end - std::min(charge, end); slot < end; ++slot) {
        held[slot].keys.press(Key::jump);
      }
    }
  }
  scenario.inputs = inputs_of(held, first.heading);
  return scenario;
}

}  // namespace footfall::tracks
