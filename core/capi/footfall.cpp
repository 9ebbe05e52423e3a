#include "footfall.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "build_world.hpp"
#include "c_values.hpp"
#include "calls.hpp"
#include "engine_lines.hpp"
#include "location_json.hpp"
#include "play_tick.hpp"
#include "rules_text.hpp"
#include "run.hpp"
#include "text.hpp"
#include "world_json.hpp"

namespace {

using footfall::InputError;
using footfall::capi::answer;
using footfall::capi::from_c;
using footfall::capi::guarded;
using footfall::capi::offset_from_c;
using footfall::capi::required;
using footfall::capi::start_from_c;
using footfall::capi::tick_length;
using footfall::capi::to_c;

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> last_error{};

std::string text_of(const void* bytes, std::size_t size, const std::string& file) {
  if (size > footfall::limits::kFileBytes) {
    throw InputError(file, "", "is over the limit of " + std::to_string(footfall::limits::kFileBytes >> 20U) + " MB");
  }
  return footfall::decode_text({static_cast<const char*>(required(bytes, "bytes")), size}, file);
}

void require_agreement(const footfall_world& world, const footfall::Rules& rules) {
  if (world.built_under != rules.for_build()) {
    const std::string name = world.built_under.registration != rules.registration ? "registration" : "arithmetic";
    throw InputError("", "rules", "the world was loaded under another `" + name + "`; load it again with these");
  }
}

const footfall::Rules& rules_for(const footfall_world* world, const footfall_rules* rules) {
  required(world, "world");
  require_agreement(*world, required(rules, "rules")->rules);
  return rules->rules;
}

/// `given` stands in for a world that the scenario does not hold.
std::shared_ptr<const footfall::World> world_for(const footfall::Scenario& scenario, const footfall_world* given) {
  if (scenario.world) {
    return footfall::build_world(scenario);
  }
  if (given == nullptr) {
    throw InputError(scenario.source, scenario.place.empty() ? "world" : "place",
                     "the file does not hold its world, so load that with footfall_world_load and pass it");
  }
  require_agreement(*given, scenario.rules);
  return given->world;
}

}  // namespace

footfall_status footfall::capi::fail(footfall_status status, const char* message) {
  std::snprintf(last_error.data(), last_error.size(), "%s", message);
  return status;
}

const char* footfall_version() { return FOOTFALL_VERSION; }

const char* footfall_last_error() { return last_error.data(); }

footfall_status footfall_rules_parse(const char* text, footfall_rules** rules) {
  return answer(rules, "rules", [&] { return new footfall_rules{footfall::parse_rules(required(text, "text"))}; });
}

void footfall_rules_free(footfall_rules* rules) { delete rules; }

footfall_status footfall_world_load(const void* bytes, size_t size, const char* name, const footfall_rules* rules,
                                    footfall_world** world) {
  return answer(world, "world", [&] {
    const footfall::BuildRules built_under = required(rules, "rules")->rules.for_build();
    const std::string file = name == nullptr ? "" : name;
    const footfall::WorldDescription description = footfall::read_world(text_of(bytes, size, file), file);
    return new footfall_world{footfall::build_world(description, built_under), built_under};
  });
}

void footfall_world_free(footfall_world* world) { delete world; }

footfall_shape footfall_default_shape() { return to_c(footfall::Mover{}); }

footfall_status footfall_mover_create(const footfall_world* world, const footfall_rules* rules,
                                      const footfall_shape* shape, footfall_mover** mover) {
  return answer(mover, "mover", [&] {
    const footfall::Rules& agreed = rules_for(world, rules);
    const footfall::Mover collider = shape == nullptr ? footfall::Mover{} : from_c(*shape);
    return new footfall_mover{{footfall::Resolver(world->world, agreed, collider), 0}};
  });
}

void footfall_mover_free(footfall_mover* mover) { delete mover; }

footfall_status footfall_place(footfall_mover* mover, const footfall_position* start, footfall_body* body) {
  return answer(body, "body", [&] {
    footfall::Simulation& simulation = required(mover, "mover")->simulation;
    if (!simulation.place(start_from_c(*required(start, "start"), simulation.resolver().world()))) {
      throw footfall::PlacementError("", "start", "there is no room for the mover here or nearby");
    }
    return to_c(simulation.body());
  });
}

footfall_status footfall_tick(footfall_mover* mover, const footfall_controls* controls, float dt, footfall_body* body) {
  return guarded([&] {
    footfall::Simulation& simulation = required(mover, "mover")->simulation;
    if (simulation.resolver().rules().fps != 0) {
      throw InputError("", "rules.fps", "a body has no frame clock; use an actor, or an fps of 0");
    }
    simulation.restore({.body = from_c(*required(body, "body"), simulation.resolver().world())});
    simulation.set_dt(tick_length(dt));
    simulation.step(from_c(*required(controls, "controls")));
    *body = to_c(simulation.body());
  });
}

footfall_status footfall_character_abilities(const footfall_rules* rules, const footfall_character* character,
                                             float extent, footfall_abilities* abilities) {
  return answer(abilities, "abilities", [&] {
    const footfall::Character sheet = from_c(*required(character, "character"));
    return footfall::capi::abilities_of(sheet, required(rules, "rules")->rules, extent);
  });
}

footfall_actor_setup footfall_default_actor_setup() {
  const footfall::Character usual;
  return {.shape = footfall_default_shape(),
          .scale = 1,
          .free_heading = 1,
          .keyed = 1,
          .character = {.run = usual.run, .jump = usual.jump},
          .rotation = {.w = 1}};
}

footfall_status footfall_actor_create(const footfall_world* world, const footfall_rules* rules,
                                      const footfall_actor_setup* setup, footfall_actor** actor) {
  return answer(actor, "actor", [&] {
    const footfall::Rules& agreed = rules_for(world, rules);
    const footfall::Scenario scenario = from_c(*required(setup, "setup"), agreed, *world->world);
    return new footfall_actor{scenario, {scenario, world->world}};
  });
}

footfall_status footfall_actor_load(const void* bytes, size_t size, const char* name, const footfall_world* world,
                                    const footfall_rules* rules, footfall_actor** actor) {
  return answer(actor, "actor", [&] {
    const std::string file = name == nullptr ? "" : name;
    const auto given_world = [&](const auto& /*place*/) { return world == nullptr ? nullptr : world->world; };
    footfall::Scenario scenario =
        footfall::read_scenario(footfall::JsonValue::parse(text_of(bytes, size, file), file),
                                [](const std::string& /*path*/) { return nullptr; }, {given_world});
    scenario.rules = rules == nullptr ? scenario.rules : rules->rules;
    footfall_actor loaded{footfall::for_reading_inputs(scenario), {scenario, world_for(scenario, world)}};
    for (const footfall::BodyDescription& body : scenario.bodies) {
      loaded.names.push_back(body.name);
    }
    return new footfall_actor(std::move(loaded));
  });
}

footfall_status footfall_actor_copy(const footfall_actor* actor, footfall_actor** copy) {
  return answer(copy, "copy", [&] { return new footfall_actor(*required(actor, "actor")); });
}

void footfall_actor_free(footfall_actor* actor) { delete actor; }

footfall_status footfall_actor_set_character(footfall_actor* actor, const footfall_character* character) {
  return guarded([&] {
    if (!required(actor, "actor")->setup.is_keyed()) {
      throw InputError("", "character", "the actor is not keyed");
    }
    actor->simulation.set_character(from_c(*required(character, "character")));
  });
}

footfall_status footfall_actor_tick(footfall_actor* actor, const footfall_input* input, float dt) {
  return guarded([&] {
    const footfall::Controls controls = from_c(*required(input, "input"), required(actor, "actor")->setup);
    actor->simulation.set_dt(tick_length(dt));
    actor->simulation.step(controls);
  });
}

footfall_status footfall_actor_read(const footfall_actor* actor, footfall_actor_state* state) {
  return answer(state, "state",
                [&] { return footfall::capi::actor_state_of(required(actor, "actor")->simulation.body()); });
}

footfall_status footfall_actor_quanta(const footfall_actor* actor, float* seconds, size_t capacity, size_t* count) {
  return guarded([&] {
    required(count, "count");
    const footfall::Body& body = required(actor, "actor")->simulation.body();
    const std::vector<float> quanta = footfall::last_quanta(body, actor->setup.rules);
    if (capacity > 0) {
      std::copy_n(quanta.begin(), std::min(capacity, quanta.size()), required(seconds, "seconds"));
    }
    *count = quanta.size();
  });
}

footfall_status footfall_resolve(footfall_mover* mover, const footfall_sweep* sweep, footfall_transition* transition) {
  return answer(transition, "transition", [&] {
    footfall::Resolver& resolver = required(mover, "mover")->simulation.resolver();
    return to_c(resolver.sweep(from_c(*required(sweep, "sweep"), resolver.world())));
  });
}

footfall_status footfall_adjust_offset(const footfall_rules* rules, const footfall_vec3* offset,
                                       const footfall_footing* footing, footfall_adjustment* adjustment) {
  return answer(adjustment, "adjustment", [&] {
    const footfall::Vec3 wanted = offset_from_c(*required(offset, "offset"));
    const footfall::Footing ground = from_c(*required(footing, "footing"));
    return to_c(footfall::adjust_offset(wanted, ground, required(rules, "rules")->rules));
  });
}
