#pragma once

#include "adjust_offset.hpp"
#include "body.hpp"
#include "footfall.h"
#include "play_state.hpp"
#include "scenario.hpp"

// The C API's structs, to and from the engine's. A caller can put anything in a struct, so each `from_c` checks it, and
// throws an InputError whose place is the field at fault. None that a tick calls allocates unless it throws.

namespace footfall::capi {

Mover from_c(const footfall_shape& shape);
Controls from_c(const footfall_controls& controls);
Footing from_c(const footfall_footing& footing);
Body from_c(const footfall_body& body, const World& world);
SweepRequest from_c(const footfall_sweep& sweep, const World& world);
Character from_c(const footfall_character& character);
/// A scenario with no inputs and no description of its world.
Scenario from_c(const footfall_actor_setup& setup, const Rules& rules, const World& world);
/// `setup` says which controls the actor takes.
Controls from_c(const footfall_input& input, const Scenario& setup);
/// Without a name, a shape for others to meet, or a target. Simulation::add_body checks the rest.
BodyDescription from_c(const footfall_body_setup& setup);
GameCamera from_c(const footfall_camera& camera);
Position from_c(const footfall_position& position);
Position start_from_c(const footfall_position& start, const World& world);
Vec3 offset_from_c(const footfall_vec3& offset);
float tick_length(float dt);

footfall_shape to_c(const Mover& mover);
footfall_position to_c(const Position& position);
footfall_body to_c(const Body& body);
footfall_body_state to_c(const Body& body, const BodyStatus& status);
footfall_incident to_c(const Incident& incident);
footfall_body_setup usual_body_setup(std::int32_t kind);
footfall_actor_state actor_state_of(const Body& body);
footfall_abilities abilities_of(const Character& character, const Rules& rules, float extent);
footfall_transition to_c(const TransitionResult& result);
footfall_adjustment to_c(const AdjustedOffset& adjusted);

}  // namespace footfall::capi
