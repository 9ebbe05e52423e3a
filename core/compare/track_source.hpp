#pragma once

#include <string_view>

namespace footfall {

/// The Recording::source of a trace that was drawn through a track's fixes. Its rows lie on straight lines between
/// them, and were never a mover's own, so no rules are fitted to it.
inline constexpr std::string_view kTrackSource = "track";

}  // namespace footfall
