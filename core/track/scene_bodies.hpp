#pragma once

#include <set>

#include "track/scenes.hpp"

namespace footfall::tracks {

/// Makes bodies of a scene's bystanders, with events that open, shut, move and remove them when the capture did.
void add_bodies(Scene& scene, GameData& game, std::shared_ptr<const World> world);

/// The ticks on which one of the scenario's bodies enters or has an event.
std::set<std::int64_t> ticks_of_bodies(const Scenario& scenario);

/// Gives each row of a recorded side the bodies, as they were last seen.
void add_body_rows(Trace& trace, const Scenario& scenario);

}  // namespace footfall::tracks
