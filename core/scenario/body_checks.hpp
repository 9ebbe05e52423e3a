#pragma once

#include <functional>

#include "checks.hpp"
#include "scenario.hpp"

// What can be said against a body without its world. Each throws an InputError at `place`.

namespace footfall {

/// The kind of the body that has a name, or nothing if none has.
using KindOf = std::function<std::optional<BodyKind>(const std::string& name)>;

/// Such as "an arrow".
std::string a_kind(BodyKind kind);

void check_mover(const Mover& mover, const Place& place);
void check_start(const Position& start, const Place& place);
/// `no_moves` says why they may have no move or jump, and is empty if they may.
void check_inputs(const std::vector<Input>& inputs, const std::string& no_moves, const Place& place);

/// Why a body for which `takes_moves` is false refuses a move or a jump.
std::string why_no_moves(const BodyDescription& body);

/// For the name of a body that joins those whom `kind_of` knows, who are `count` without the mover.
void check_newcomer(const std::string& name, const KindOf& kind_of, std::size_t count, const Place& place);
void check_body(const BodyDescription& body, const KindOf& kind_of, const Place& place);
void check_event(const BodyEvent& event, const KindOf& kind_of, const Place& place);
void check_camera(const GameCamera& camera, const Place& place);
void check_no_frame_clock(const Rules& rules, const Place& root);

/// The scenario's bodies, events and camera, and what its mover has as a body.
void check_crowd(const Scenario& scenario, const Place& root);

}  // namespace footfall
