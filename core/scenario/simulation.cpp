#include "simulation.hpp"

#include <algorithm>

#include "body_checks.hpp"
#include "crowd.hpp"
#include "crowd_rows.hpp"
#include "placement_failure.hpp"

namespace footfall {
namespace {

Resolver resolver_for(const Scenario& scenario, std::shared_ptr<const World> world) {
  validate_scenario(scenario);
  return {std::move(world), scenario.rules, scenario.mover};
}

Body body_as_given(const Scenario& scenario, const StartState& state) {
  return {
      .position = scenario.start,
      .velocity = scenario.start_velocity,
      .contact = state.plane ? std::optional(Contact{*state.plane, scenario.start.cell, state.water}) : std::nullopt,
      .walkable = state.walkable,
      .sliding_normal = state.sliding_normal,
      .stalls = state.stalls,
      .rotation = scenario.start_orientation()};
}

KindOf kinds_in(const Cast& cast) {
  return [&cast](const std::string& name) {
    const BodyIndex body = cast.find(name);
    return body == kNoBody ? std::nullopt : std::optional(cast[body].kind());
  };
}

/// It has left the world, or was refused entry.
bool is_gone(BodyIndex body, const Cast& cast, const PlayState& now) {
  const bool has_begun = now.status_of(kMover).presence != Presence::outside;
  return has_begun && cast[body].enters <= now.tick && now.status_of(body).presence != Presence::inside;
}

}  // namespace

Simulation::Simulation(const Scenario& scenario, std::shared_ptr<const World> world, EventLog* log, BodyIndex watched)
    : Simulation(resolver_for(scenario, std::move(world)), scenario.dt, scenario.keyed_character()) {
  shows_rotation_ = shows_rotation_ || scenario.is_turned_replay();
  if (scenario.has_crowd()) {
    crowd_ = std::make_unique<Crowd>(cast_of(scenario, resolver_.origin().world), scenario.rules);
  }
  watch(watched);
  if (scenario.start_state) {
    if (resolver_.world().cell(scenario.start.cell) == nullptr) {
      throw unknown_start_cell(scenario, resolver_.world());
    }
    restore({.body = body_as_given(scenario, *scenario.start_state)});
  } else if (!begin(scenario.start, scenario.start_orientation(), scenario.start_velocity, log)) {
    throw explain_placement_failure(scenario, crowd_ ? crowd_->mover_resolver() : resolver_);
  }
}

Simulation::Simulation(Resolver resolver, float dt, const std::optional<Character>& character)
    : resolver_(std::move(resolver)), dt_(dt), character_(character) {}

Simulation::Simulation(const Simulation& other)
    : resolver_(other.resolver_),
      dt_(other.dt_),
      character_(other.character_),
      shows_rotation_(other.shows_rotation_),
      state_(other.state_) {
  if (other.crowd_) {
    crowd_ = std::make_unique<Crowd>(other.crowd_->cast(), resolver_.origin().rules);
    crowd_->watch(other.crowd_->watched());
    crowd_->copy_orders(*other.crowd_);
    crowd_->show(state_);
  }
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

bool Simulation::place(const Position& start, EventLog* log) { return place(start, {}, {}, log); }

bool Simulation::place(const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log) {
  const State before = state_;
  const bool placed = begin(start, rotation, velocity, log);
  if (!placed && crowd_) {
    restore(before);
  }
  return placed;
}

bool Simulation::begin(const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log) {
  if (crowd_) {
    return crowd_->begin(state_, start, rotation, velocity, log);
  }
  const std::optional<Body> body = enter_world(resolver_, start, rotation, velocity, log);
  if (body) {
    state_ = {.body = *body};
  }
  return body.has_value();
}

void Simulation::step_in_time(const Controls& controls, EventLog* log) {
  const double end = static_cast<double>(state_.tick) * static_cast<double>(dt_) + state_.body.timing.shift;
  if (crowd_) {
    crowd_->play(state_, {character_, controls, {end, keeps_time() ? dt_ : controls.dt.value_or(dt_)}}, log);
  } else {
    play_tick(resolver_, state_.body, character_, controls, {end, dt_}, log);
  }
}

void Simulation::restore(const State& state) {
  if (crowd_ && !state.statuses.empty()) {
    state_ = state;
  } else {
    state_.tick = state.tick;
    state_.body = state.body;
  }
  if (crowd_) {
    crowd_->show(state_);
    crowd_->adopt_mover(state_);
  }
}

Crowd& Simulation::crowd() {
  if (!crowd_) {
    const auto& [world, rules, mover] = resolver_.origin();
    const BodyDescription alone{.name = std::string(kMoverName), .mover = mover};
    crowd_ = std::make_unique<Crowd>(Cast(world, rules.arithmetic, alone, {}, Place()), rules);
    restore(state_);
  }
  return *crowd_;
}

BodyIndex Simulation::add_body(BodyDescription body) {
  const Place root;
  const Place place = root / "body";
  check_no_frame_clock(resolver_.rules(), root);
  const Cast& cast = crowd().cast();
  const BodyIndex namesake = cast.find(body.name);
  if (namesake <= kMover || !is_gone(namesake, cast, state_)) {
    check_newcomer(body.name, kinds_in(cast), static_cast<std::size_t>(cast.size() - 1), place);
  } else if (body.kind() != cast[namesake].kind()) {
    (place / "kind").fail("only " + a_kind(cast[namesake].kind()) + " can take the name " + in_quotes(body.name));
  }
  check_body(body, kinds_in(cast), place);
  if (state_.status_of(kMover).presence != Presence::outside) {
    body.enters = std::max(body.enters, state_.tick + 1);
  }
  return crowd_->add_body(state_, body, place);
}

void Simulation::add_event(BodyEvent event) {
  const Place root;
  const bool is_timed = event.tick != 0;
  event.tick = std::max(event.tick, state_.tick + 1);
  check_event(event, kinds_in(crowd().cast()), root / "event");
  event.tick = is_timed ? event.tick : 0;
  crowd_->add_event(event, root / "event");
}

void Simulation::steer(BodyIndex body, const Controls& controls) {
  const Cast& cast = crowd().cast();
  if (body <= kMover || body >= cast.size()) {
    throw InputError("", "body", "there is no body " + std::to_string(body) + " besides the mover");
  }
  if (!cast[body].takes_moves()) {
    throw InputError("", "body", why_no_moves(cast[body]));
  }
  crowd_->steer(body, {controls.move_x, controls.move_y, controls.jump});
}

void Simulation::set_camera(const std::optional<GameCamera>& camera) {
  const Place root;
  check_camera(camera.value_or(GameCamera{}), root / "camera");
  crowd().set_camera(state_, camera);
}

BodyIndex Simulation::find_body(std::string_view name) const {
  if (!crowd_) {
    return name == kMoverName ? kMover : kNoBody;
  }
  return crowd_->cast().find(name);
}

void Simulation::watch(BodyIndex body) {
  if (crowd_) {
    crowd_->watch(body);
  }
}

void Simulation::set_dt(float dt) {
  if (keeps_time()) {
    state_.body.timing.shift += static_cast<double>(state_.tick) * (static_cast<double>(dt_) - static_cast<double>(dt));
  }
  dt_ = dt;
}

TraceRow Simulation::row() const {
  const Body& body = state_.body;
  TraceRow row = trace_row(state_.tick, body);
  const Nature& nature = resolver_.mover().nature;
  if (!keeps_time() && !shows_rotation_ && !crowd_ && !nature.ethereal && !body.hit) {
    return row;
  }
  AddedKeys keys;
  if (character_) {
    keys = {body.rotation, heading_of(body.rotation), body.charge.power, body.charge.state()};
  } else if (shows_rotation_) {
    keys.rotation = body.rotation;
  }
  if (resolver_.rules().fps != 0) {
    keys.quanta = last_quanta(body, resolver_.rules());
  }
  if (crowd_) {
    add_crowd_keys(keys, crowd_->cast(), state_);
  } else {
    keys.dealings = {.ethereal = nature.ethereal,
                     .hit = body.hit ? std::optional<std::string>(kEnvironmentName) : std::nullopt};
  }
  row.added = RowAdditions(std::move(keys));
  return row;
}

}  // namespace footfall
