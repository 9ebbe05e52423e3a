#pragma once

#include <string_view>

namespace footfall {

/// The Recording::source of a trace that was made of a track's fixes. Their times are those of packets, and not of
/// the physics, so no rules are fitted to it.
inline constexpr std::string_view kTrackSource = "track";

}  // namespace footfall
