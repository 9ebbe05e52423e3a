#pragma once

#include <optional>

#include "verdict.hpp"

namespace footfall {

/// The verdict on runs that have other bodies, a camera or a missile. Without a subject it takes what a player would
/// notice most: a hit, a look, a body that is not there or a door that differs, unless the mover went badly wrong
/// first; then the mover's path, another body's, a touch and the camera.
Verdict judge_crowd(const Scenario& scenario, const Runs& runs, float tolerance, std::optional<BodyIndex> subject);

}  // namespace footfall
