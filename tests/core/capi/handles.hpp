#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "footfall.h"
#include "vec3.hpp"

namespace footfall::test {

using RulesHandle = std::shared_ptr<footfall_rules>;
using WorldHandle = std::shared_ptr<footfall_world>;
using MoverHandle = std::shared_ptr<footfall_mover>;
using ActorHandle = std::shared_ptr<footfall_actor>;

inline footfall_vec3 c_vector(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline Vec3 vector_of(footfall_vec3 vector) { return {vector.x, vector.y, vector.z}; }

/// Fails the test, with the library's message, unless the call succeeded.
inline void succeed(footfall_status status) {
  if (status != FOOTFALL_OK) {
    throw std::runtime_error(footfall_last_error());
  }
}

inline RulesHandle c_rules(const std::string& text) {
  footfall_rules* rules = nullptr;
  succeed(footfall_rules_parse(text.c_str(), &rules));
  return {rules, footfall_rules_free};
}

inline WorldHandle c_world(const std::string& bytes, const RulesHandle& rules) {
  footfall_world* world = nullptr;
  succeed(footfall_world_load(bytes.data(), bytes.size(), nullptr, rules.get(), &world));
  return {world, footfall_world_free};
}

/// The world and the rules are freed before the mover is used, which the API allows.
inline MoverHandle c_mover(const std::string& world_bytes, const std::string& rules_text = "ace",
                           const footfall_shape* shape = nullptr) {
  const RulesHandle rules = c_rules(rules_text);
  footfall_mover* mover = nullptr;
  succeed(footfall_mover_create(c_world(world_bytes, rules).get(), rules.get(), shape, &mover));
  return {mover, footfall_mover_free};
}

inline ActorHandle c_actor(const std::string& world_bytes, const std::string& rules_text,
                           const footfall_actor_setup& setup) {
  const RulesHandle rules = c_rules(rules_text);
  footfall_actor* actor = nullptr;
  succeed(footfall_actor_create(c_world(world_bytes, rules).get(), rules.get(), &setup, &actor));
  return {actor, footfall_actor_free};
}

inline ActorHandle c_loaded(const std::string& scenario_bytes, const footfall_world* world = nullptr) {
  footfall_actor* actor = nullptr;
  succeed(footfall_actor_load(scenario_bytes.data(), scenario_bytes.size(), nullptr, world, nullptr, &actor));
  return {actor, footfall_actor_free};
}

inline ActorHandle c_copy(const ActorHandle& actor) {
  footfall_actor* copy = nullptr;
  succeed(footfall_actor_copy(actor.get(), &copy));
  return {copy, footfall_actor_free};
}

inline footfall_body_state state_of(const ActorHandle& actor, footfall_id body) {
  footfall_body_state state{};
  succeed(footfall_actor_read_body(actor.get(), body, &state));
  return state;
}

inline std::vector<footfall_incident> incidents_of(const ActorHandle& actor) {
  std::size_t count = 0;
  succeed(footfall_actor_incidents(actor.get(), nullptr, 0, &count));
  std::vector<footfall_incident> incidents(count);
  succeed(footfall_actor_incidents(actor.get(), incidents.data(), count, &count));
  return incidents;
}

inline footfall_actor_state state_of(const ActorHandle& actor) {
  footfall_actor_state state{};
  succeed(footfall_actor_read(actor.get(), &state));
  return state;
}

}  // namespace footfall::test
