#include "body_json.hpp"

#include <algorithm>

#include "body_checks.hpp"
#include "json_optional.hpp"
#include "json_parts.hpp"
#include "scenario_json.hpp"
#include "shape_json.hpp"

namespace footfall {
namespace {

/// A tick past the end of a run never comes, so any may be named.
constexpr std::int64_t kLatestTick = std::int64_t{1} << 53U;

struct KindKey {
  std::string_view key;
  bool (*is_for)(BodyKind);
  std::string_view for_whom;
};

constexpr bool is_mobile(BodyKind kind) { return kind != BodyKind::fixture; }
constexpr bool is_no_missile(BodyKind kind) { return !is_missile(kind); }
constexpr std::string_view kMobile = "a body that moves";

constexpr std::array kKindKeys{
    KindKey{"spheres", is_mobile, kMobile},
    KindKey{"step_up", is_mobile, kMobile},
    KindKey{"step_down", is_mobile, kMobile},
    KindKey{"edge_slide", is_mobile, kMobile},
    KindKey{"friction", is_mobile, kMobile},
    KindKey{"elasticity", is_mobile, kMobile},
    KindKey{"inelastic", is_mobile, kMobile},
    KindKey{"shape", is_no_missile, "a body that is no missile"},
    KindKey{"ignore_collisions", is_no_missile, "a body that is no missile"},
    KindKey{"pk", [](BodyKind kind) { return kind == BodyKind::player; }, "a player"},
    KindKey{"gravity", [](BodyKind kind) { return kind == BodyKind::item || is_missile(kind); },
            "an item or a missile"},
    KindKey{"align_path", is_missile, "an arrow or a spell"},
    KindKey{"target", is_missile, "an arrow or a spell"},
};

constexpr std::array<std::pair<std::string_view, bool Nature::*>, 5> kNatureFlags{
    {{"ethereal", &Nature::ethereal},
     {"ignore_collisions", &Nature::ignore_collisions},
     {"inelastic", &Nature::inelastic},
     {"gravity", &Nature::gravity},
     {"align_path", &Nature::align_path}}};

/// The keys of a Mover, and these others.
template <class... Keys>
void allow_mover_keys_and(const JsonValue& json, Keys... others) {
  json.allow_only({"kind", "spheres", "step_up", "step_down", "edge_slide", "scale", "pk", "ethereal",
                   "ignore_collisions", "inelastic", "gravity", "align_path", "friction", "elasticity", others...});
}

void read_own_spheres(const JsonValue& listed, Mover& mover) {
  const std::vector<Sphere> spheres = listed.map(read_sphere);
  if (spheres.empty() || spheres.size() > mover.sphere_slots.size()) {
    listed.fail("a mover has one or two spheres, not " + std::to_string(spheres.size()));
  }
  std::copy(spheres.begin(), spheres.end(), mover.sphere_slots.begin());
  mover.sphere_count = spheres.size();
}

Mover read_mover_keys(const JsonValue& json, BodyKind usual_kind) {
  const std::optional<JsonValue> named = json.find("kind");
  const BodyKind kind = named ? read_choice<BodyKind>(*named, kBodyKindNames, "kind") : usual_kind;
  for (const KindKey& one : kKindKeys) {
    if (const std::optional<JsonValue> value = json.find(one.key); value && !one.is_for(kind)) {
      value->fail("this key is only for " + std::string(one.for_whom) + ", and this is " + a_kind(kind));
    }
  }
  Mover mover = Mover::of_kind(kind);
  if (const std::optional<JsonValue> spheres = json.find("spheres")) {
    read_own_spheres(*spheres, mover);
  }
  mover.step_up = read_number_or(json, "step_up", mover.step_up);
  mover.step_down = read_number_or(json, "step_down", mover.step_down);
  mover.edge_slide = read_flag_or(json, "edge_slide", mover.edge_slide);
  mover.scale = read_number_or(json, "scale", mover.scale);
  mover.free_heading = read_flag_or(json, "free_heading", mover.free_heading);
  mover.sledding = read_flag_or(json, "sledding", mover.sledding);
  if (const std::optional<JsonValue> pk = json.find("pk")) {
    mover.nature.pk = read_choice<Pk>(*pk, kPkNames, "value");
  }
  for (const auto& [key, flag] : kNatureFlags) {
    mover.nature.*flag = read_flag_or(json, key, mover.nature.*flag);
  }
  read_if_given(json, "friction", mover.nature.friction, &JsonValue::number);
  read_if_given(json, "elasticity", mover.nature.elasticity, &JsonValue::number);
  return mover;
}

/// Leaves out what its kind has anyway, but for the sizes of the mover, which its files have always had.
void write_mover_keys(JsonWriter& out, const Mover& mover, bool is_the_mover) {
  const Nature& nature = mover.nature;
  const Mover usual = Mover::of_kind(nature.kind);
  const auto tells = [&](bool differs) { return is_the_mover || (differs && is_mobile(nature.kind)); };
  if (nature.kind != (is_the_mover ? BodyKind::player : BodyKind::creature)) {
    out.key("kind").string(kBodyKindNames.at(static_cast<std::size_t>(nature.kind)));
  }
  if (tells(!std::ranges::equal(mover.spheres(), usual.spheres()))) {
    out.key("spheres").array(mover.spheres(), [&](const Sphere& sphere) { write_sphere(out, sphere); });
  }
  if (tells(mover.step_up != usual.step_up || mover.step_down != usual.step_down)) {
    out.key("step_up").number(mover.step_up).key("step_down").number(mover.step_down);
  }
  if (tells(mover.edge_slide != usual.edge_slide)) {
    out.key("edge_slide").boolean(mover.edge_slide);
  }
  write_unless(out, "scale", mover.scale, 1.0F, &JsonWriter::number);
  write_flag(out, "free_heading", mover.free_heading);
  write_flag(out, "sledding", mover.sledding);
  if (nature.pk != Pk::no) {
    out.key("pk").string(kPkNames.at(static_cast<std::size_t>(nature.pk)));
  }
  for (const auto& [key, flag] : kNatureFlags) {
    write_unless(out, key, nature.*flag, usual.nature.*flag, &JsonWriter::boolean);
  }
  write_if_given(out, "friction", nature.friction, &JsonWriter::number);
  write_if_given(out, "elasticity", nature.elasticity, &JsonWriter::number);
}

const std::string& read_name(const JsonValue& json) {
  if (json.string().empty()) {
    json.fail("a name cannot be empty");
  }
  return json.string();
}

void read_shape_and_target(const JsonValue& json, BodyShape& shape, std::string& target) {
  if (const std::optional<JsonValue> given = json.find("shape")) {
    shape = given->is_string() ? BodyShape{read_name(*given)} : BodyShape{.own = read_shape(*given)};
  }
  read_if_given(json, "target", target, read_name);
}

void write_shape_and_target(JsonWriter& out, const BodyShape& shape, const std::string& target) {
  if (shape.own) {
    write_shape(out.key("shape"), *shape.own);
  } else if (!shape.empty()) {
    out.key("shape").string(shape.name);
  }
  write_text(out, "target", target);
}

Position read_spot(const JsonValue& json) { return {json["cell"].hex(8), json["position"].vec3()}; }

/// Leaves the object open.
JsonWriter& begin_spot(JsonWriter& out, const Position& position) {
  return out.begin_object().key("cell").hex(position.cell).key("position").vec3(position.origin);
}

void read_body_start(const JsonValue& json, BodyDescription& body) {
  json.allow_only({"cell", "position", "rotation", "velocity"});
  body.start = read_spot(json);
  read_if_given(json, "rotation", body.rotation, read_rotation);
  if (const std::optional<JsonValue> velocity = json.find("velocity")) {
    if (!is_mobile(body.kind())) {
      velocity->fail("a fixture never moves");
    }
    body.velocity = velocity->vec3();
  }
}

Input read_body_input(const JsonValue& json, const BodyDescription& body) {
  json.allow_only({"ticks", "move", "jump"});
  if (const std::optional<JsonValue> move = json.find("move") ? json.find("move") : json.find("jump");
      move && !body.takes_moves()) {
    move->fail(why_no_moves(body));
  }
  const Controls controls = read_controls(json);
  return {json["ticks"].integer(0, limits::kTicks), controls};
}

template <class Read>
auto read_list_of_at_most(const JsonValue& json, const std::string& key, std::size_t most, Read read) {
  if (const std::optional<JsonValue> list = json.find(key); list && list->size() > most) {
    list->fail("there can be at most " + std::to_string(most) + ' ' + key + ", not " + std::to_string(list->size()));
  }
  return read_list(json, key, read);
}

BodyDescription read_located_body(const JsonValue& json, LocationReader& locations) {
  allow_mover_keys_and(json, "shape", "target", "name", "start", "enters", "inputs");
  BodyDescription body{read_name(json["name"]), read_mover_keys(json, BodyKind::creature)};
  read_shape_and_target(json, body.shape, body.target);
  const JsonValue start = json["start"];
  if (!start.is_string()) {
    read_body_start(start, body);
  }
  body.enters = read_integer_or(json, "enters", 0, kLatestTick, body.enters);
  body.inputs = read_list(json, "inputs", [&](const JsonValue& input) { return read_body_input(input, body); });
  if (start.is_string()) {
    const Location location = locations.read(start);
    body.start = location.position;
    // A rotation would forbid a walker's moves.
    if (location.has_rotation && (!body.takes_moves() || body.inputs.empty())) {
      body.rotation = location.rotation;
    }
  }
  return body;
}

BodyEvent read_located_event(const JsonValue& json, LocationReader& locations) {
  json.allow_only({"tick", "body", "ethereal", "teleport", "remove", "look"});
  const std::optional<JsonValue> tick = json.find("tick");
  BodyEvent event{tick ? tick->integer(1, kLatestTick) : 0, json["body"].string()};
  if (json.members().size() != (tick ? 3U : 2U)) {
    json.fail(R"(an event needs exactly one of "ethereal", "teleport", "remove" and "look")");
  }
  if (const std::optional<JsonValue> ethereal = json.find("ethereal")) {
    event.action = ethereal->boolean() ? BodyAction::turn_ethereal : BodyAction::turn_solid;
  } else if (const std::optional<JsonValue> teleport = json.find("teleport")) {
    event.action = BodyAction::teleport;
    if (teleport->is_string()) {
      event.to = locations.read(*teleport).position;
    } else {
      teleport->allow_only({"cell", "position"});
      event.to = read_spot(*teleport);
    }
  } else if (const std::optional<JsonValue> look = json.find("look")) {
    event.action = BodyAction::look;
    event.other = look->string();
  } else if (json["remove"].boolean()) {
    event.action = BodyAction::remove;
  } else {
    json["remove"].fail("it can only be true; to keep the body, leave the event out");
  }
  return event;
}

void write_body(JsonWriter& out, const BodyDescription& body) {
  write_mover_keys(out.begin_object().key("name").string(body.name), body.mover, false);
  begin_spot(out.key("start"), body.start);
  write_if_given(out, "rotation", body.rotation, write_rotation);
  write_unless(out, "velocity", body.velocity, Vec3{}, &JsonWriter::vec3);
  out.end_object();
  write_unless(out, "enters", body.enters, {}, &JsonWriter::integer);
  write_list(out, "inputs", body.inputs, [&](const Input& input) {
    write_controls(out.begin_object().key("ticks").integer(input.ticks), input.controls, body.takes_moves());
    out.end_object();
  });
  write_shape_and_target(out, body.shape, body.target);
  out.end_object();
}

void write_event(JsonWriter& out, const BodyEvent& event) {
  out.begin_object().key("tick").integer(event.tick).key("body").string(event.body);
  if (event.action == BodyAction::teleport) {
    begin_spot(out.key("teleport"), event.to).end_object();
  } else if (event.action == BodyAction::look) {
    out.key("look").string(event.other);
  } else if (event.action == BodyAction::remove) {
    out.key("remove").boolean(true);
  } else {
    out.key("ethereal").boolean(event.action == BodyAction::turn_ethereal);
  }
  out.end_object();
}

}  // namespace

Mover read_mover(const JsonValue& json) {
  allow_mover_keys_and(json, "free_heading", "sledding");
  const Mover mover = read_mover_keys(json, BodyKind::player);
  validate_mover(mover, json.file());
  return mover;
}

void write_mover(JsonWriter& out, const Mover& mover) {
  write_mover_keys(out.begin_object(), mover, true);
  out.end_object();
}

void read_scenario_mover(const JsonValue& json, Scenario& scenario) {
  allow_mover_keys_and(json, "free_heading", "sledding", "shape", "target");
  scenario.mover = read_mover_keys(json, BodyKind::player);
  validate_mover(scenario.mover, json.file());
  read_shape_and_target(json, scenario.mover_shape, scenario.mover_target);
}

void write_scenario_mover(JsonWriter& out, const Scenario& scenario) {
  write_mover_keys(out.begin_object(), scenario.mover, true);
  write_shape_and_target(out, scenario.mover_shape, scenario.mover_target);
  out.end_object();
}

BodyDescription read_body(const JsonValue& json) {
  LocationReader without_world;
  return read_located_body(json, without_world);
}

BodyEvent read_event(const JsonValue& json) {
  LocationReader without_world;
  return read_located_event(json, without_world);
}

GameCamera read_camera(const JsonValue& json) {
  json.allow_only({"offset", "pivot"});
  const std::optional<JsonValue> pivot = json.find("pivot");
  return {json["offset"].vec3(), pivot ? pivot->vec3() : GameCamera{}.pivot};
}

void read_crowd(const JsonValue& json, Scenario& scenario, LocationReader& locations) {
  scenario.bodies = read_list_of_at_most(json, "bodies", limits::kBodies,
                                         [&](const JsonValue& item) { return read_located_body(item, locations); });
  scenario.events = read_list_of_at_most(json, "events", limits::kEvents, [&](const JsonValue& item) {
    BodyEvent event = read_located_event(item, locations);
    event.tick = item["tick"].integer(1, kLatestTick);
    return event;
  });
  read_if_given(json, "camera", scenario.camera, read_camera);
}

void write_crowd(JsonWriter& out, const Scenario& scenario) {
  if (!scenario.bodies.empty()) {
    out.line_break().key("bodies").array(scenario.bodies,
                                         [&](const auto& body) { write_body(out.line_break(), body); });
  }
  if (!scenario.events.empty()) {
    out.line_break().key("events").array(scenario.events, [&](const auto& one) { write_event(out.line_break(), one); });
  }
  if (scenario.camera) {
    out.line_break().key("camera").begin_object().key("offset").vec3(scenario.camera->offset);
    out.key("pivot").vec3(scenario.camera->pivot).end_object();
  }
}

}  // namespace footfall
