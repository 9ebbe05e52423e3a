#pragma once

#include "cast.hpp"
#include "company.hpp"
#include "input_cursor.hpp"
#include "lookout.hpp"
#include "play_state.hpp"
#include "play_tick.hpp"
#include "registrar.hpp"

namespace footfall {

/// What the mover does in a tick.
struct MoverTick {
  const std::optional<Character>& character;
  const Controls& controls;
  TickTime time;
};

/// Plays the bodies of a run, one at a time, each against the others as they then stand. The mover is one of them.
///
/// All that lasts is in the PlayState that each call is given. What the crowd holds besides can be worked out from
/// that, so it must be shown any PlayState that it did not make itself.
class Crowd {
 public:
  Crowd(Cast cast, const Rules& rules);
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;

  [[nodiscard]] const Cast& cast() const { return cast_; }
  /// If it takes another's place, that one must be out of the world.
  BodyIndex add_body(PlayState& now, const BodyDescription& body, const Place& place);
  /// One whose tick is 0 comes last in the next tick, and is then forgotten.
  void add_event(const BodyEvent& event, const Place& place);
  void set_camera(PlayState& now, const std::optional<GameCamera>& camera);

  /// Goes on from `now`. Bodies that it lacks have yet to enter.
  void show(PlayState& now);
  /// Lets in a mover that was put where it is without a placement. It does nothing for any other.
  void adopt_mover(PlayState& now);

  /// Makes tick 0, in which the mover enters last. Gives whether there was room for it.
  bool begin(PlayState& now, const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log);
  /// Plays the tick that ends at `now.tick`.
  void play(PlayState& now, const MoverTick& tick, EventLog* log);

  /// These take the place of the body's inputs in the next tick.
  void steer(BodyIndex body, const Controls& controls) { member(body).steered = controls; }
  /// Takes on the steering and the events that another crowd of the same cast has for its next tick alone.
  void copy_orders(const Crowd& other);
  /// It is this body's events that go to the log.
  void watch(BodyIndex body) { watched_ = body; }
  [[nodiscard]] BodyIndex watched() const { return watched_; }

  /// It meets the other bodies.
  [[nodiscard]] Resolver& mover_resolver() { return *member(kMover).resolver; }

 private:
  struct Member {
    /// Bodies of one build share a resolver, so that a large crowd stays in the processor's cache.
    std::shared_ptr<Resolver> resolver;
    InputCursor cursor;
    std::optional<Controls> steered;
  };

  Member& member(BodyIndex body) { return members_[static_cast<std::size_t>(body)]; }
  void add_member(BodyIndex body);
  void make_room(PlayState& now) const;
  [[nodiscard]] EventLog* log_for(BodyIndex body, EventLog* log) const { return body == watched_ ? log : nullptr; }
  /// Its resolver, once the company knows that its transition comes next.
  Resolver& ready(BodyIndex body);
  const Controls& controls_of(BodyIndex body, std::int64_t tick);

  void run_cue(PlayState& now, const Cue& cue, const MoverTick& tick, EventLog* log);
  void take_turn(PlayState& now, BodyIndex body, const MoverTick& tick, EventLog* log);
  void let_in(PlayState& now, EventLog* log);
  bool enter(PlayState& now, BodyIndex body, const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log);
  void put_down_fixture(PlayState& now, BodyIndex body);
  void leave(PlayState& now, BodyIndex body);
  void turn_solid(PlayState& now, BodyIndex body);
  void set_ethereal(PlayState& now, BodyIndex body, bool ethereal);
  void follow_commit(PlayState& now, BodyIndex body);
  void report_hits(PlayState& now, BodyIndex body);
  void register_in_found(PlayState& now, BodyIndex body);
  void find_registered(const BodyStatus& status);
  void aim_camera(PlayState& now);

  Cast cast_;
  Rules rules_;
  Company company_;
  Registrar registrar_;
  Lookout lookout_;
  std::vector<Member> members_;
  std::vector<Cue> next_cues_;
  /// The greatest BodyStatus::order.
  std::uint64_t last_order_ = 0;
  BodyIndex watched_ = kMover;
  /// The cells that a body is about to be registered in.
  FoundCells found_;
};

}  // namespace footfall
