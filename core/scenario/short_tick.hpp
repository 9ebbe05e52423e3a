#pragma once

#include <optional>
#include <string>

#include "rules.hpp"

namespace footfall {

/// For a tick of `dt` seconds that is shorter than any update of the game's: what the game does instead, and whether
/// a falling mover hangs in the air under these rules. Nothing for a tick of about 1/30 s or longer, or under
/// a frame clock, which makes the updates as the game does.
std::optional<std::string> short_tick_warning(float dt, const Rules& rules);

}  // namespace footfall
