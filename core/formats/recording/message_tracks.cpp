#include "message_tracks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "input_limits.hpp"
#include "text_scan.hpp"

namespace footfall::tracks {
namespace {

bool is_within_speed_limits(Vec3 velocity) {
  return limits::kSpeed.holds(velocity.x) && limits::kSpeed.holds(velocity.y) && limits::kSpeed.holds(velocity.z);
}

}  // namespace

void MessageTracks::add(double time, Endpoint from, Endpoint to, std::vector<std::string> messages) {
  // A client may put its messages into a packet backwards, and the last keys would then be wrong.
  std::ranges::stable_sort(messages, {}, action_number);
  for (const std::string& bytes : messages) {
    ++tally_.messages;
    set_time(time);
    const Message message = read_message(bytes);
    if (const auto* report = std::get_if<ClientReport>(&message.says)) {
      take_report(client_at(from), *report);
    } else if (std::holds_alternative<TooShort>(message.says)) {
      ++tally_.short_messages;
    } else if (!std::holds_alternative<std::monostate>(message.says)) {
      take_from_server(client_at(to), message);
    }
  }
}

// Frames are often a little out of order. A longer step back is a clock that was set, or a join between two files.
void MessageTracks::set_time(double time) {
  if (time + shift_ < now_ - 1) {
    shift_ = now_ - time;
  }
  now_ = std::max(now_, time + shift_);
}

MessageTracks::Client& MessageTracks::client_at(Endpoint endpoint) {
  return clients_.try_emplace(endpoint, Client{.number = clients_.size()}).first->second;
}

MessageTracks::Followed& MessageTracks::object_of(Client& client, std::uint32_t id) {
  Followed*& object = client.objects[id];
  if (object == nullptr) {
    object = &followed_.emplace_back(
        Followed{.track = {.source = Track::Source::server, .client = client.number}, .object = id});
  }
  return *object;
}

bool MessageTracks::add_fix(Followed& followed, Fix fix, const Counters& counters) {
  if (!within_coordinate_limits(fix.position.origin) || !std::isfinite(fix.heading)) {
    ++tally_.bad_fixes;
    return false;
  }
  fix.time = now_;
  if (followed.track.fixes.empty()) {
    followed.rank = begun_++;
  } else {
    fix.arrival = counters.arrival_after(followed.counters);
  }
  followed.counters = counters;
  followed.track.fixes.push_back(fix);
  return true;
}

void MessageTracks::take_report(Client& client, const ClientReport& report) {
  if (client.reported == nullptr) {
    client.reported = &followed_.emplace_back(
        Followed{.track = {.source = Track::Source::client, .client = client.number}, .object = client.player});
  }
  Followed& own = *client.reported;
  Fix fix = report.fix;
  if (fix.occasion == Occasion::keys) {
    fix.changes_stance = report.keys.stance != own.keys.stance;
    own.keys = report.keys;
  } else if (fix.occasion == Occasion::jump) {
    own.keys.standing = false;
  }
  fix.key_bits = own.keys.bits;
  fix.knows_keys = own.keys.are_known;
  fix.standing = own.keys.standing;
  fix.taken_over = report.control != own.control && !own.track.fixes.empty();
  const Flight& launch = report.launch;
  if (!limits::kExtent.holds(launch.extent) || !is_within_speed_limits(launch.velocity)) {
    ++tally_.bad_fixes;
  } else if (add_fix(own, fix, report.counters)) {
    own.control = report.control;
    if (fix.occasion == Occasion::jump) {
      own.track.flights.push_back({own.track.fixes.size() - 1, launch.velocity, launch.extent});
    }
  }
}

void MessageTracks::take_from_server(Client& client, const Message& message) {
  if (const auto* named = std::get_if<PlayerNamed>(&message.says)) {
    if (client.player == 0 && client.reported != nullptr) {
      client.reported->object = message.object;
    } else if (named->by_login && client.player != message.object) {
      client.reported = nullptr;  // Another character has another track.
    }
    client.player = named->by_login || client.player == 0 ? message.object : client.player;
    return;
  }
  Followed& object = object_of(client, message.object);
  std::optional<Thing>& thing = object.track.thing;
  if (const auto* position = std::get_if<ServerPosition>(&message.says)) {
    take_position(object, *position);
  } else if (const auto* creation = std::get_if<Creation>(&message.says)) {
    take_creation(object, *creation);
  } else if (const auto* motion = std::get_if<Motion>(&message.says)) {
    take_motion(object, *motion);
  } else if (thing) {
    const auto* changed = std::get_if<NewState>(&message.says);
    const Thing::Phase last = thing->phases.back();
    begin_phase(*thing, changed == nullptr ? last.state : changed->state, changed == nullptr || last.gone);
  }
}

void MessageTracks::take_position(Followed& object, const ServerPosition& position) {
  if (!object.track.fixes.empty() && !position.counters.supersede(object.counters)) {
    ++tally_.stale;
  } else if (add_fix(object, position.fix, position.counters) && position.fix.airborne && position.velocity &&
             is_within_speed_limits(*position.velocity)) {
    object.track.flights.push_back({object.track.fixes.size() - 1, *position.velocity});
  }
}

void MessageTracks::take_creation(Followed& object, const Creation& creation) {
  std::optional<Thing>& thing = object.track.thing;
  const bool is_there = thing && !thing->phases.back().gone;
  if ((is_there && !creation.at.counters.supersede(object.counters)) ||
      !add_fix(object, creation.at.fix, creation.at.counters)) {
    return;
  }
  std::vector<Thing::Phase> phases = thing ? std::move(thing->phases) : std::vector<Thing::Phase>();
  thing = creation.thing;
  thing->phases = std::move(phases);
  begin_phase(*thing, creation.state, false);
  object.track.name = creation.name;
}

void MessageTracks::take_motion(Followed& object, const Motion& motion) {
  constexpr Range kRunRate{0.01F, 100.0F};
  Track& track = object.track;
  if (motion.command == Motion::kRun && is_player_id(object.object) && kRunRate.holds(motion.speed) &&
      (track.rates.empty() || track.rates.back().rate != motion.speed)) {
    track.rates.push_back({now_, motion.speed});
  }
  // The retail server sends no new state for a door, only this.
  const bool swings = motion.command == Motion::kOpen || motion.command == Motion::kShut;
  if (swings && track.thing && track.thing->kind == Thing::Kind::door) {
    const Thing::Phase last = track.thing->phases.back();
    begin_phase(*track.thing,
                motion.command == Motion::kOpen ? last.state | Thing::kEthereal : last.state & ~Thing::kEthereal,
                last.gone);
  }
}

void MessageTracks::begin_phase(Thing& thing, std::uint32_t state, bool gone) const {
  if (thing.phases.empty() || thing.phases.back().state != state || thing.phases.back().gone != gone) {
    thing.phases.push_back({now_, state, gone});
  }
}

std::vector<Track> MessageTracks::finish() {
  const auto is_reported = [](const Followed* one) { return one->track.source == Track::Source::client; };
  std::vector<Followed*> kept;
  std::map<std::pair<std::size_t, std::uint32_t>, Followed*> served;
  for (Followed& one : followed_) {
    if (!is_reported(&one)) {
      served[{one.track.client, one.object}] = &one;
    }
    if (!one.track.fixes.empty()) {
      kept.push_back(&one);
    }
  }
  std::ranges::sort(kept, {}, [&](const Followed* one) { return std::pair(!is_reported(one), one->rank); });
  for (std::size_t index = 0; index < kept.size(); ++index) {
    kept[index]->rank = index;
  }
  PlayerNames players;
  std::vector<Track> tracks;
  tracks.reserve(kept.size());
  for (Followed* one : kept) {
    Track& track = one->track;
    const auto twin = served.find({track.client, one->object});
    if (is_reported(one) && twin != served.end()) {
      track.rates = twin->second->track.rates;
      track.as_served = twin->second->track.fixes.empty() ? std::nullopt : std::optional(twin->second->rank);
    }
    const Thing::Kind kind = track.thing ? track.thing->kind : Thing::Kind::other;
    if (is_reported(one) || is_player_id(one->object) || kind == Thing::Kind::player) {
      // A client whose player is never named is told apart by its own number.
      track.name = players.of(one->object == 0 ? static_cast<std::uint32_t>(track.client) : one->object);
    } else {
      track.id = one->object;
      track.name = track.name.empty() ? std::string(thing_kind_name(kind)) : track.name;
    }
    tracks.push_back(std::move(track));
  }
  return tracks;
}

}  // namespace footfall::tracks
