#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "input_error.hpp"
#include "scenario.hpp"
#include "trace.hpp"

namespace footfall {

/// A start that cannot be placed. The cause says what is in its way.
class PlacementError : public InputError {
 public:
  using InputError::InputError;
};

/// A mover in a world, played one tick at a time. Every host steps one of these, so they all give the same bits.
/// It belongs to one thread. A copy shares only the world, which never changes, and plays on by itself.
class Simulation {
 public:
  /// All that changes as it plays. Keep a copy to save a moment, and `restore` it to play on from there.
  struct State {
    /// How many ticks have been played since the mover was placed.
    std::int64_t tick = 0;
    Body body;

    bool operator==(const State&) const = default;
  };

  /// Validates the scenario and puts its mover at its start, but plays none of its inputs. It throws a
  /// PlacementError if there is no room. `log` gets the placement's events, even then.
  Simulation(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log = nullptr);

  /// The mover is nowhere until `place` or `restore` is called. `dt` is the length of a tick, in seconds.
  /// With a `character` it is keyed: it takes the keys and the heading of its controls, and not the move and the jump.
  Simulation(Resolver resolver, float dt, const std::optional<Character>& character = std::nullopt)
      : resolver_(std::move(resolver)), dt_(dt), character_(character) {}

  /// Starts again at tick 0, at rest at or near `start`. If there is no room, it gives false and changes nothing.
  [[nodiscard]] bool place(const Position& start, EventLog* log = nullptr);
  /// The same for a mover that is turned, as by rotation_for_heading, or already moving.
  [[nodiscard]] bool place(const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log = nullptr);

  /// Plays one tick, and appends its events to `log`. Without a log it allocates nothing.
  void step(const Controls& controls, EventLog* log = nullptr) {
    ++state_.tick;
    if (keeps_time()) {
      step_in_time(controls, log);
    } else {
      update_object(resolver_, state_.body, controls, controls.dt.value_or(dt_), log);
    }
  }

  /// Under a frame clock, a jump or a heading waits for the next frame while the other controls stay the same. This
  /// drops one that is waiting, as the end of a scenario's input does.
  void drop_unread() { state_.body.timing.unread.reset(); }

  [[nodiscard]] const State& state() const { return state_; }
  void restore(const State& state) { state_ = state; }

  [[nodiscard]] const Body& body() const { return state_.body; }
  [[nodiscard]] TraceRow row() const;

  [[nodiscard]] float dt() const { return dt_; }
  void set_dt(float dt);

  [[nodiscard]] const std::optional<Character>& character() const { return character_; }
  /// It takes effect with the next tick.
  void set_character(const std::optional<Character>& character) { character_ = character; }

  /// It holds the world, the rules and the mover's shape, and can run a single transition.
  [[nodiscard]] Resolver& resolver() { return resolver_; }

 private:
  /// The power bar and the frame clock go by the time.
  [[nodiscard]] bool keeps_time() const { return character_ || resolver_.rules().fps != 0; }
  void step_in_time(const Controls& controls, EventLog* log);

  Resolver resolver_;
  float dt_;
  std::optional<Character> character_;
  /// Its rows have the rotation, though it has no keys.
  bool is_turned_replay_ = resolver_.mover().sledding;
  State state_;
};

}  // namespace footfall
