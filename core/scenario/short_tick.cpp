#include "short_tick.hpp"

#include "velocity.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// The game's shortest update is 1/30 s (retail: CPhysicsObj::update_object). Users also type that as 0.033.
constexpr float kShortestUpdate = 0.033F;

/// Whether a second tick of falling from rest leaves the mover no faster than the first did.
bool never_gathers_speed(float dt, const Rules& rules) {
  Body body;
  integrate(body, dt, rules);
  const Vec3 first = body.velocity;
  integrate(body, dt, rules);
  return first != Vec3{} && body.velocity == first;
}

}  // namespace

std::optional<std::string> short_tick_warning(float dt, const Rules& rules) {
  if (!(dt < kShortestUpdate) || rules.fps != 0) {
    return std::nullopt;
  }
  std::string text = "The game never runs an update as short as " + fixed_text(dt * 1000, 1) +
                     " ms. At any frame rate it waits until at least 1/30 s has built up, and then simulates that "
                     "time in one update.";
  if (never_gathers_speed(dt, rules)) {
    text +=
        " With ticks this short a falling mover all but hangs in the air, because gravity adds less than 0.25 m/s in "
        "a tick and any speed under that is cut to zero.";
  }
  return text + " To play at this frame rate as the game does, set the rule fps=" + fixed_text(1 / dt, 0) + ".";
}

}  // namespace footfall
