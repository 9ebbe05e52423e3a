#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "input_error.hpp"
#include "play_state.hpp"
#include "scenario.hpp"
#include "trace.hpp"

namespace footfall {

class Crowd;

/// A start that cannot be placed. The cause says what is in its way.
class PlacementError : public InputError {
 public:
  using InputError::InputError;
};

/// A mover in a world, and any other bodies there, played one tick at a time. Every host steps one of these, so they
/// all give the same bits. It belongs to one thread. A copy shares only the world, which never changes, and plays on by
/// itself.
class Simulation {
 public:
  /// All that changes as it plays. Keep a copy to save a moment, and `restore` it to play on from there.
  using State = PlayState;

  /// Validates the scenario and puts its mover at its start, but plays none of its inputs. It throws a
  /// PlacementError if there is no room. `log` gets the placement's events, even then.
  Simulation(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log = nullptr,
             BodyIndex watched = kMover);

  /// The mover is nowhere until `place` or `restore` is called. `dt` is the length of a tick, in seconds.
  /// With a `character` it is keyed: it takes the keys and the heading of its controls, and not the move and the jump.
  Simulation(Resolver resolver, float dt, const std::optional<Character>& character = std::nullopt);

  Simulation(const Simulation& other);
  Simulation& operator=(const Simulation& other) { return *this = Simulation(other); }
  Simulation(Simulation&& other) noexcept;
  Simulation& operator=(Simulation&& other) noexcept;
  ~Simulation();

  /// Starts again at tick 0, with the mover at rest at or near `start`. If there is no room, it gives false and changes
  /// nothing.
  [[nodiscard]] bool place(const Position& start, EventLog* log = nullptr);
  /// The same for a mover that is turned, as by rotation_for_heading, or already moving.
  [[nodiscard]] bool place(const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log = nullptr);

  /// Plays one tick, and appends its events to `log`. Without a log it allocates nothing.
  [[gnu::always_inline]] void step(const Controls& controls, EventLog* log = nullptr) {
    ++state_.tick;
    if (keeps_time() || crowd_) {
      step_in_time(controls, log);
    } else {
      update_object(resolver_, state_.body, controls, controls.dt.value_or(dt_), log);
    }
  }

  /// Under a frame clock, a jump or a heading waits for the next frame while the other controls stay the same. This
  /// drops one that is waiting, as the end of a scenario's input does.
  void drop_unread() { state_.body.timing.unread.reset(); }

  [[nodiscard]] const State& state() const { return state_; }
  /// A state that has only the mover leaves the other bodies as they are.
  void restore(const State& state);

  /// Gives the body's index, or throws an InputError. Once the mover is placed, it enters at the end of the next tick
  /// at the soonest. It may take the name, and so the index, of one of its kind that has left or was refused.
  BodyIndex add_body(BodyDescription body);
  /// It happens at the start of the next tick at the soonest. One whose tick is 0 is then forgotten, as steering is.
  void add_event(BodyEvent event);
  /// In the next tick a walker takes this move and jump, in place of its inputs.
  void steer(BodyIndex body, const Controls& controls);
  void set_camera(const std::optional<GameCamera>& camera);
  /// kNoBody if no one has the name.
  [[nodiscard]] BodyIndex find_body(std::string_view name) const;
  /// From now on a log gets this body's events. At first it gets the mover's.
  void watch(BodyIndex body);

  [[nodiscard]] const Body& body() const { return state_.body; }
  [[nodiscard]] TraceRow row() const;

  [[nodiscard]] float dt() const { return dt_; }
  void set_dt(float dt);

  [[nodiscard]] const std::optional<Character>& character() const { return character_; }
  /// It takes effect with the next tick.
  void set_character(const std::optional<Character>& character) { character_ = character; }

  /// It holds the world, the rules and the mover's shape, and can run a single transition, which meets no other body.
  [[nodiscard]] Resolver& resolver() { return resolver_; }

 private:
  /// The power bar and the frame clock go by the time.
  [[nodiscard]] bool keeps_time() const { return character_ || resolver_.rules().fps != 0; }
  void step_in_time(const Controls& controls, EventLog* log);
  /// As `place`, but a crowd stays as the failed attempt left it.
  bool begin(const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log);
  /// It is made if there is none yet.
  Crowd& crowd();

  Resolver resolver_;
  float dt_;
  std::optional<Character> character_;
  /// Its rows have the rotation, though it has no keys.
  bool shows_rotation_ = resolver_.mover().sledding || resolver_.mover().nature.align_path;
  State state_;
  /// Nothing while the mover is alone.
  std::unique_ptr<Crowd> crowd_;
};

}  // namespace footfall
