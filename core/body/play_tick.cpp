#include "play_tick.hpp"

#include <algorithm>

#include "gait.hpp"
#include "locomotion.hpp"

namespace footfall {
namespace {

/// One tick's controls at work on a body.
class Driver {
 public:
  Driver(Resolver& resolver, Body& body, const std::optional<Character>& character, const Controls& controls)
      : resolver_(resolver),
        rules_(resolver.rules()),
        body_(body),
        character_(character),
        controls_(controls),
        gait_(character ? gait_for(controls.keys, *character, rules_) : Gait{}) {}

  void read(double now) {
    if (character_) {
      if (controls_.heading) {
        body_.rotation = rotation_for_heading(*controls_.heading);
      }
      read_jump_key(*character_, now);
    } else {
      take_jump(body_, controls_, rules_);
    }
    controls_ = controls_.held();
  }

  bool update(float dt, EventLog* log) { return update_body(resolver_, body_, locomotion(dt), dt, log); }
  bool teleport_to(const Position& to, EventLog* log) { return teleport(resolver_, body_, to, locomotion(0), log); }

  /// What is left to read.
  [[nodiscard]] const Controls& controls() const { return controls_; }

 private:
  [[nodiscard]] Locomotion locomotion(float dt) const {
    if (!character_) {
      return locomotion_of_move(controls_, dt);
    }
    return {body_.charge.standing ? Vec3{} : gait_.ground * dt, gait_.spin * dt, gait_.takeoff, true};
  }

  void read_jump_key(const Character& character, double now) {
    JumpCharge& charge = body_.charge;
    const bool held = controls_.keys.holds(Key::jump);
    if (held && !charge.held) {
      commence_jump(character, now);
    }
    charge.held = held;
    if (charge.charging) {
      // Retail: ClientCombatSystem::GetPowerBarLevel, 0x0056ade0. A full bar waits.
      const double bar = std::min(1.0, (now - charge.since) / static_cast<double>(rules_.charge_time));
      constexpr double kLeastExtent = 0.001;
      charge.power = static_cast<float>(held ? bar : std::max(bar, kLeastExtent));
      if (!held) {
        do_jump(character);
      }
    }
  }

  /// A charge may begin in the air.
  /// Retail: ClientCombatSystem::CommenceJump, 0x0056af90, and CMotionInterp::charge_jump, 0x005281c0.
  void commence_jump(const Character& character, double now) {
    JumpCharge& charge = body_.charge;
    if (!can_jump(character, rules_)) {
      charge.outcome = JumpState::overloaded;
      return;
    }
    const Keys keys = controls_.keys;
    charge.charging = true;
    charge.since = now;
    charge.standing = body_.walkable && keys.ahead() == 0 && keys.aside() == 0 && keys.turning() == 0;
  }

  /// A jump that is refused is not kept for the landing. Retail: ClientCombatSystem::DoJump, 0x0056b110.
  void do_jump(const Character& character) {
    JumpCharge& charge = body_.charge;
    charge.charging = false;
    charge.standing = false;
    charge.outcome = body_.walkable ? JumpState::launched : JumpState::airborne;
    if (body_.walkable) {
      launch(body_, locomotion(0), launch_speed(character, charge.power), rules_);
    }
  }

  Resolver& resolver_;
  const Rules& rules_;
  Body& body_;
  const std::optional<Character>& character_;
  Controls controls_;
  Gait gait_;
};

}  // namespace

bool play_tick(Resolver& resolver, Body& body, const std::optional<Character>& character, const Controls& controls,
               TickTime time, EventLog* log) {
  const Rules& rules = resolver.rules();
  Timing& timing = body.timing;
  body.charge.outcome = JumpState::none;
  if (!body.charge.charging) {
    body.charge.power = 0;
  }
  const bool still_waiting = timing.unread && timing.unread->held() == controls;
  Driver driver(resolver, body, character, still_waiting ? *timing.unread : controls);
  if (rules.fps == 0) {
    driver.read(time.end);
    return driver.update(time.dt, log);
  }

  bool committed = false;
  timing.before = timing.clock;
  while (timing.clock.next_frame(time.end, rules)) {
    if (controls.hitch) {
      timing.before = timing.clock;
    } else {
      // The keys are read first, so they act on all the time that has built up.
      driver.read(timing.clock.now(rules));
      timing.clock.pace(rules, [&](float dt) { committed = driver.update(dt, log); });
    }
  }
  const Controls& left = driver.controls();
  timing.unread = left == left.held() ? std::nullopt : std::optional(left);
  return committed;
}

bool teleport(Resolver& resolver, Body& body, const std::optional<Character>& character, const Controls& controls,
              const Position& to, EventLog* log) {
  return Driver(resolver, body, character, controls).teleport_to(to, log);
}

std::vector<float> last_quanta(const Body& body, const Rules& rules) {
  std::vector<float> quanta;
  for (FrameClock clock = body.timing.before; clock.frames < body.timing.clock.frames;) {
    ++clock.frames;
    clock.pace(rules, [&](float dt) { quanta.push_back(dt); });
  }
  return quanta;
}

}  // namespace footfall
