#include "crowd.hpp"

#include <algorithm>

#include "locomotion.hpp"

namespace footfall {
namespace {

/// A tick in which each body touches no more others than this needs no more memory than was set aside.
constexpr std::size_t kUsualTouches = 16;

bool is_inside(const PlayState& now, BodyIndex body) { return now.status_of(body).presence == Presence::inside; }

}  // namespace

Crowd::Crowd(Cast cast, const Rules& rules)
    : cast_(std::move(cast)),
      rules_(rules),
      company_(*cast_.world()),
      registrar_(*cast_.world(), rules.registration),
      lookout_(cast_.world(), rules, company_) {
  found_.reserve(cast_.world()->cell_count());
  for (BodyIndex body = kMover; body < cast_.size(); ++body) {
    add_member(body);
  }
}

void Crowd::add_member(BodyIndex body) {
  const BodyRole& role = cast_[body];
  const Nature& nature = role.mover.nature;
  company_.add(*role.met_as, role.mover.scale,
               {body, nature.kind, nature.pk, nature.ethereal, nature.ignore_collisions, role.aimed_at});
  const auto alike =
      std::ranges::find_if(members_, [&](const Member& other) { return other.resolver->origin().mover == role.mover; });
  Member made{alike != members_.end() ? alike->resolver
                                      : std::make_shared<Resolver>(cast_.world(), rules_, role.mover, &company_),
              InputCursor(role.inputs, role.enters + 1)};
  if (body == std::ssize(members_)) {
    members_.push_back(std::move(made));
  } else {
    member(body) = std::move(made);
  }
}

BodyIndex Crowd::add_body(PlayState& now, const BodyDescription& body, const Place& place) {
  const BodyIndex index = cast_.add_body(body, place);
  add_member(index);
  make_room(now);
  now.body_of(index) = {};
  now.status_of(index).presence = Presence::outside;
  set_ethereal(now, index, false);
  return index;
}

void Crowd::add_event(const BodyEvent& event, const Place& place) {
  if (event.tick == 0) {
    next_cues_.push_back(cast_.cue_for(event, place));
  } else {
    cast_.add_event(event, place);
  }
}

void Crowd::copy_orders(const Crowd& other) {
  next_cues_ = other.next_cues_;
  for (std::size_t body = 0; body < members_.size(); ++body) {
    members_[body].steered = other.members_[body].steered;
  }
}

void Crowd::set_camera(PlayState& now, const std::optional<GameCamera>& camera) {
  cast_.camera = camera;
  now.eye.reset();
  if (now.status_of(kMover).presence != Presence::outside) {
    aim_camera(now);
  }
}

void Crowd::make_room(PlayState& now) const {
  now.others.resize(members_.size() - 1);
  now.statuses.resize(members_.size());
  for (BodyStatus& status : now.statuses) {
    status.cells.reserve(ShadowLists::kUsualCells);
  }
  now.incidents.reserve(std::bit_ceil(members_.size() * kUsualTouches + cast_.cue_count()));
}

void Crowd::show(PlayState& now) {
  make_room(now);
  last_order_ = 0;
  for (BodyIndex body = kMover; body < cast_.size(); ++body) {
    const BodyStatus& status = now.status_of(body);
    find_registered(status);
    company_.shadows.put(body, found_, status.order);
    company_.stand(body, now.body_of(body).position, now.body_of(body).rotation);
    company_.set_ethereal(body, status.ethereal);
    last_order_ = std::max(last_order_, status.order);
  }
}

void Crowd::adopt_mover(PlayState& now) {
  if (now.status_of(kMover).presence == Presence::outside && cast_.world()->cell(now.body.position.cell) != nullptr) {
    now.status_of(kMover).presence = Presence::inside;
    set_ethereal(now, kMover, cast_[kMover].mover.nature.ethereal);
    ready(kMover).pick_cell(now.body.position);
    follow_commit(now, kMover);
    aim_camera(now);
  }
}

bool Crowd::begin(PlayState& now, const Position& start, Quaternion rotation, Vec3 velocity, EventLog* log) {
  now = {};
  show(now);
  let_in(now, log);
  if (!enter(now, kMover, start, rotation, velocity, log)) {
    return false;
  }
  aim_camera(now);
  return true;
}

/// ACE's server has no fixed order, and ticks each kind of body on a clock of its own. This order is Footfall's.
void Crowd::play(PlayState& now, const MoverTick& tick, EventLog* log) {
  now.incidents.clear();
  for (auto [cue, end] = cast_.cues_at(now.tick); cue != end; ++cue) {
    run_cue(now, cue->second, tick, log);
  }
  for (const Cue& cue : next_cues_) {
    run_cue(now, cue, tick, log);
  }
  next_cues_.clear();
  for (BodyIndex body = 1; body < cast_.size(); ++body) {
    take_turn(now, body, tick, log);
    member(body).steered.reset();
  }
  take_turn(now, kMover, tick, log);
  let_in(now, log);
  aim_camera(now);
}

Resolver& Crowd::ready(BodyIndex body) {
  company_.begin(company_.obstacle(body).collider);
  return *member(body).resolver;
}

const Controls& Crowd::controls_of(BodyIndex body, std::int64_t tick) {
  Member& own = member(body);
  return own.steered ? *own.steered : own.cursor.controls_at(tick);
}

void Crowd::run_cue(PlayState& now, const Cue& cue, const MoverTick& tick, EventLog* log) {
  const BodyIndex body = cue.body;
  if (!is_inside(now, body)) {
    return;
  }
  switch (cue.action) {
    case BodyAction::turn_ethereal:
      set_ethereal(now, body, true);
      break;
    case BodyAction::turn_solid:
      turn_solid(now, body);
      break;
    case BodyAction::remove:
      leave(now, body);
      break;
    case BodyAction::look: {
      const bool sees = is_inside(now, cue.other) && lookout_.sees(cast_[body], now.body_of(body), cue.other,
                                                                   cast_[cue.other], now.body_of(cue.other));
      now.incidents.push_back({body, sees ? Incident::What::saw : Incident::What::did_not_see, cue.other});
      break;
    }
    case BodyAction::teleport:
      if (teleport(ready(body), now.body_of(body), body == kMover ? tick.character : std::nullopt,
                   body == kMover ? tick.controls : controls_of(body, now.tick), cue.to, log_for(body, log))) {
        follow_commit(now, body);
      } else {
        now.incidents.push_back({body, Incident::What::refused});
        report_hits(now, body);
      }
  }
}

void Crowd::take_turn(PlayState& now, BodyIndex body, const MoverTick& tick, EventLog* log) {
  if (!is_inside(now, body)) {
    return;
  }
  if (now.status_of(body).waiting) {
    turn_solid(now, body);
  }
  if (company_.obstacle(body).collider.kind == BodyKind::fixture) {
    return;
  }
  Resolver& resolver = ready(body);
  Body& own = now.body_of(body);
  EventLog* events = log_for(body, log);
  const bool committed = body == kMover
                             ? play_tick(resolver, own, tick.character, tick.controls, tick.time, events)
                             : update_by_move(resolver, own, controls_of(body, now.tick), tick.time.dt, events);
  if (committed || own.hit) {
    follow_commit(now, body);
  } else {
    // It may still have turned, or crept by less than the tolerance.
    company_.stand(body, own.position, own.rotation);
  }
}

void Crowd::let_in(PlayState& now, EventLog* log) {
  for (auto [entry, end] = cast_.entries_at(now.tick); entry != end; ++entry) {
    const BodyIndex body = entry->second;
    const BodyRole& role = cast_[body];
    if (role.kind() == BodyKind::fixture) {
      put_down_fixture(now, body);
    } else {
      enter(now, body, role.start, role.rotation.value_or(Quaternion{}), role.velocity, log);
    }
  }
}

bool Crowd::enter(PlayState& now, BodyIndex body, const Position& start, Quaternion rotation, Vec3 velocity,
                  EventLog* log) {
  set_ethereal(now, body, cast_[body].mover.nature.ethereal);
  if (const std::optional<Body> entered = enter_world(ready(body), start, rotation, velocity, log_for(body, log))) {
    now.body_of(body) = *entered;
    now.status_of(body).presence = Presence::inside;
    follow_commit(now, body);
    return true;
  }
  now.incidents.push_back({body, Incident::What::refused});
  report_hits(now, body);
  if (is_missile(cast_[body].kind())) {
    end_flight(now.body_of(body), company_.first_struck().value_or(kEnvironment));
  }
  return false;
}

/// No transition is run, so nothing is asked or put aside. Retail: CPhysicsObj::ForceIntoCell.
void Crowd::put_down_fixture(PlayState& now, BodyIndex body) {
  const BodyRole& role = cast_[body];
  Body& fixture = now.body_of(body);
  fixture.position = cast_.settled(role, role.start).value_or(role.start);
  fixture.rotation = role.rotation.value_or(Quaternion{});
  now.status_of(body).presence = Presence::inside;
  set_ethereal(now, body, role.mover.nature.ethereal);
  company_.stand(body, fixture.position, fixture.rotation);
  found_.clear();
  registrar_.find_for_fixture(company_.obstacle(body).instance, found_);
  register_in_found(now, body);
}

void Crowd::leave(PlayState& now, BodyIndex body) {
  now.status_of(body).presence = Presence::left;
  found_.clear();
  register_in_found(now, body);
}

void Crowd::set_ethereal(PlayState& now, BodyIndex body, bool ethereal) {
  now.status_of(body).ethereal = ethereal;
  now.status_of(body).waiting = false;
  company_.set_ethereal(body, ethereal);
}

/// A door that is shut on someone stays open for everyone until its doorway is clear. So does one that was shut
/// already. Retail: CPhysicsObj::set_ethereal, 0x00511c40, and CObjCell::check_collisions, 0x0052b7b0.
void Crowd::turn_solid(PlayState& now, BodyIndex body) {
  set_ethereal(now, body, false);
  bool held = false;
  for (const CellId cell : now.status_of(body).cells) {
    company_.shadows.each_near(*cast_.world()->cell(cell), kEverywhere, [&](BodyIndex other) {
      const Body& near = now.body_of(other);
      held = held || (other != body && ready(other).is_blocked_by(body, near.position, near.rotation));
    });
  }
  set_ethereal(now, body, held);
  now.status_of(body).waiting = held;
}

/// The end of CPhysicsObj::SetPositionInternal, 0x00515330. A body without polygons is registered in every cell that
/// its spheres were tried in, so where its cylinders reach further it can be walked through.
void Crowd::follow_commit(PlayState& now, BodyIndex body) {
  const Body& own = now.body_of(body);
  report_hits(now, body);
  if (own.hit) {
    leave(now, body);
    return;
  }
  company_.stand(body, own.position, own.rotation);
  const Instance& instance = company_.obstacle(body).instance;
  found_.clear();
  if (!instance.shape->tree) {
    append_cells(company_.cells, found_);
  } else {
    // ACE never empties such a body's set, so it stays in every cell that it has ever been in.
    if (rules_.cell_set == CellSetRule::kept) {
      find_registered(now.status_of(body));
    }
    registrar_.find_by_box(instance, found_);
  }
  if (!found_.empty()) {
    register_in_found(now, body);
  }
}

/// A player who runs into a missile is hit by it.
void Crowd::report_hits(PlayState& now, BodyIndex body) {
  for (const BodyIndex other : company_.hits()) {
    now.incidents.push_back({body, Incident::What::touched, other});
    if (cast_[body].kind() == BodyKind::player && is_missile(cast_[other].kind())) {
      end_flight(now.body_of(other), body);
      leave(now, other);
    }
  }
}

/// Retail: CPhysicsObj::add_shadows_to_cells.
void Crowd::register_in_found(PlayState& now, BodyIndex body) {
  BodyStatus& status = now.status_of(body);
  status.order = ++last_order_;
  if (company_.shadows.put(body, found_, status.order)) {
    status.cells.resize(found_.size());
    std::ranges::transform(found_, status.cells.begin(), &Cell::id);
    company_.stand(body, now.body_of(body).position, now.body_of(body).rotation);
  }
}

void Crowd::find_registered(const BodyStatus& status) {
  found_.clear();
  for (const CellId cell : status.cells) {
    found_.push_back(cast_.world()->cell(cell));
  }
}

void Crowd::aim_camera(PlayState& now) {
  if (cast_.camera) {
    now.eye = lookout_.find_eye(*cast_.camera, now.body);
  }
}

}  // namespace footfall
