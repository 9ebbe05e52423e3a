#include "crowd_rows.hpp"

#include <algorithm>

namespace footfall {
namespace {

void add_incident(Dealings& dealings, const Incident& incident, const Cast& cast) {
  if (incident.what == Incident::What::refused) {
    dealings.refused = true;
    return;
  }
  const std::string& name = cast[incident.other].name;
  if (incident.what != Incident::What::touched) {
    dealings.sees[name] = incident.what == Incident::What::saw;
  } else if (std::ranges::find(dealings.touched, name) == dealings.touched.end()) {
    dealings.touched.push_back(name);
  }
}

/// `incidents` are the body's own.
Dealings dealings_of(BodyIndex body, std::span<const Incident> incidents, const Cast& cast, const PlayState& now) {
  const BodyStatus& status = now.status_of(body);
  Dealings dealings{.ethereal = status.ethereal && status.presence != Presence::outside, .waiting = status.waiting};
  if (const std::optional<BodyIndex> hit = now.body_of(body).hit) {
    dealings.hit = *hit == kEnvironment ? std::string(kEnvironmentName) : cast[*hit].name;
  }
  for (const Incident& incident : incidents) {
    add_incident(dealings, incident, cast);
  }
  return dealings;
}

BodyRow row_of(BodyIndex body, Dealings dealings, const BodyRole& role, const PlayState& now) {
  const Body& own = now.body_of(body);
  TraceRow row = trace_row(now.tick, own);
  AddedKeys keys{.dealings = std::move(dealings)};
  if (now.status_of(body).presence == Presence::outside) {
    row = {.tick = now.tick, .lacks = kAllRowKeys};
  } else if (role.kind() == BodyKind::fixture) {
    row.lacks = kAllRowKeys & ~(key_bit(RowKey::cell) | key_bit(RowKey::pos));
  } else if (role.mover.nature.align_path) {
    keys.rotation = own.rotation;
  }
  row.added = RowAdditions(std::move(keys));
  return {role.name, std::move(row)};
}

}  // namespace

Cast cast_of(const Scenario& scenario, std::shared_ptr<const World> world) {
  const Place root(scenario.source);
  Cast cast(std::move(world), scenario.rules.arithmetic, scenario.body(kMover), scenario.bodies, root);
  each(scenario.events, root / "events", [&](const BodyEvent& event, const Place& at) { cast.add_event(event, at); });
  cast.camera = scenario.camera;
  return cast;
}

void add_crowd_keys(AddedKeys& keys, const Cast& cast, const PlayState& now) {
  std::vector<Incident> incidents = now.incidents;
  std::ranges::stable_sort(incidents, {}, &Incident::body);
  const auto dealings = [&](BodyIndex body) {
    const std::span<const Incident> own(std::ranges::lower_bound(incidents, body, {}, &Incident::body),
                                        std::ranges::upper_bound(incidents, body, {}, &Incident::body));
    return dealings_of(body, own, cast, now);
  };
  keys.dealings = dealings(kMover);
  keys.eye = now.eye;
  if (cast.size() == 1) {
    return;
  }
  std::vector<BodyRow>& rows = keys.bodies.emplace();
  rows.reserve(now.others.size());
  for (BodyIndex body = 1; body < cast.size(); ++body) {
    Dealings own = dealings(body);
    const Presence presence = now.status_of(body).presence;
    if (presence == Presence::outside ? own.refused : presence == Presence::inside || own.hit) {
      rows.push_back(row_of(body, std::move(own), cast[body], now));
    }
  }
}

}  // namespace footfall
