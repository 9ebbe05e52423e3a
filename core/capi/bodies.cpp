// The functions of footfall.h for the bodies round an actor.

#include <algorithm>

#include "c_values.hpp"
#include "calls.hpp"
#include "shape_json.hpp"

namespace {

using footfall::BodyAction;
using footfall::InputError;
using footfall::capi::answer;
using footfall::capi::from_c;
using footfall::capi::guarded;
using footfall::capi::required;
using footfall::capi::to_c;

/// It refuses an id that no body has. `place` names the argument.
const std::string& name_of(const footfall_actor* actor, footfall_id body, const char* place = "body") {
  const std::vector<std::string>& names = required(actor, "actor")->names;
  if (body < 0 || body >= std::ssize(names)) {
    throw InputError("", place, "no body has the id " + std::to_string(body));
  }
  return names[static_cast<std::size_t>(body)];
}

footfall::BodyShape shape_from(const char* name, const char* json) {
  if (json == nullptr) {
    return {name == nullptr ? "" : name};
  }
  if (name != nullptr) {
    throw InputError("", "shape_json", "must be NULL beside a shape_name");
  }
  return {.own = footfall::read_shape(footfall::JsonValue::parse(json, "shape_json"))};
}

void order(footfall_actor* actor, footfall_id body, footfall::BodyEvent event) {
  event.body = name_of(actor, body);
  actor->simulation.add_event(std::move(event));
}

}  // namespace

footfall_body_setup footfall_default_body_setup(int32_t kind) { return footfall::capi::usual_body_setup(kind); }

footfall_status footfall_actor_add_body(footfall_actor* actor, const char* name, const footfall_body_setup* setup,
                                        const char* shape_name, const char* shape_json, footfall_id* body) {
  return guarded([&] {
    required(actor, "actor");
    required(body, "body");
    footfall::BodyDescription described = from_c(*required(setup, "setup"));
    described.name = required(name, "name");
    described.shape = shape_from(shape_name, shape_json);
    described.target = setup->target == FOOTFALL_ID_NONE ? "" : name_of(actor, setup->target, "body.target");
    const footfall_id added = actor->simulation.add_body(described);
    if (added == std::ssize(actor->names)) {
      actor->names.push_back(std::move(described.name));
    }
    *body = added;
  });
}

footfall_status footfall_actor_find_body(const footfall_actor* actor, const char* name, footfall_id* body) {
  return answer(body, "body", [&] { return required(actor, "actor")->simulation.find_body(required(name, "name")); });
}

footfall_status footfall_actor_count_bodies(const footfall_actor* actor, int32_t* count) {
  return answer(count, "count", [&] { return static_cast<int32_t>(required(actor, "actor")->names.size() - 1); });
}

footfall_status footfall_actor_body_name(const footfall_actor* actor, footfall_id body, const char** name) {
  return answer(name, "name", [&] { return name_of(actor, body).c_str(); });
}

footfall_status footfall_actor_steer(footfall_actor* actor, footfall_id body, const footfall_controls* controls) {
  return guarded([&] { required(actor, "actor")->simulation.steer(body, from_c(*required(controls, "controls"))); });
}

footfall_status footfall_actor_set_ethereal(footfall_actor* actor, footfall_id body, int32_t ethereal) {
  return guarded(
      [&] { order(actor, body, {.action = ethereal != 0 ? BodyAction::turn_ethereal : BodyAction::turn_solid}); });
}

footfall_status footfall_actor_teleport(footfall_actor* actor, footfall_id body, const footfall_position* to) {
  return guarded([&] { order(actor, body, {.action = BodyAction::teleport, .to = from_c(*required(to, "to"))}); });
}

footfall_status footfall_actor_remove_body(footfall_actor* actor, footfall_id body) {
  return guarded([&] { order(actor, body, {.action = BodyAction::remove}); });
}

footfall_status footfall_actor_look(footfall_actor* actor, footfall_id body, footfall_id other) {
  return guarded([&] { order(actor, body, {.action = BodyAction::look, .other = name_of(actor, other, "other")}); });
}

footfall_status footfall_actor_read_body(const footfall_actor* actor, footfall_id body, footfall_body_state* state) {
  return answer(state, "state", [&] {
    name_of(actor, body);
    const footfall::PlayState& now = actor->simulation.state();
    const footfall::BodyStatus alone{footfall::Presence::inside, actor->setup.mover.nature.ethereal};
    return to_c(now.body_of(body), now.statuses.empty() ? alone : now.status_of(body));
  });
}

footfall_status footfall_actor_incidents(const footfall_actor* actor, footfall_incident* incidents, size_t capacity,
                                         size_t* count) {
  return guarded([&] {
    required(count, "count");
    const std::vector<footfall::Incident>& all = required(actor, "actor")->simulation.state().incidents;
    if (capacity > 0) {
      required(incidents, "incidents");
    }
    for (std::size_t i = 0; i < std::min(capacity, all.size()); ++i) {
      incidents[i] = to_c(all[i]);
    }
    *count = all.size();
  });
}

footfall_status footfall_actor_set_camera(footfall_actor* actor, const footfall_camera* camera) {
  return guarded([&] {
    required(actor, "actor")->simulation.set_camera(camera == nullptr ? std::nullopt : std::optional(from_c(*camera)));
  });
}

footfall_status footfall_actor_eye(const footfall_actor* actor, footfall_position* eye) {
  return answer(eye, "eye",
                [&] { return to_c(required(actor, "actor")->simulation.state().eye.value_or(footfall::Position{})); });
}
