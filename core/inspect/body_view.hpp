#pragma once

#include <string>
#include <string_view>

#include "scenario.hpp"

// One body of a scenario, taken by itself, so that whatever is asked of a mover can be asked of it.

namespace footfall {

/// kMover for an empty name. Throws an InputError at `place`, which lists the names, if no body has this one.
BodyIndex subject_index(const Scenario& scenario, std::string_view name, const std::string& place = "subject");

/// A scenario whose mover is that body, with an input for each tick of the whole run. It says what the body is and what
/// was asked of it. Unless the body is the mover, it has no one else, and playing it does not give the body's trace.
Scenario scenario_about(const Scenario& scenario, BodyIndex body);

bool is_fixture(const Scenario& scenario, std::string_view name);

/// A user's name for a thing reads as a noun if it is a short, plain word.
bool reads_as_noun(std::string_view name);
/// "the door", "the mover", `the creature "B-12"`.
std::string body_text(std::string_view name, BodyKind kind);
/// The same, for a name that may be no body's, as in a trace that was made elsewhere.
std::string body_text(const Scenario& scenario, std::string_view name);
std::string with_capital(std::string text);

}  // namespace footfall
