#pragma once

// The size of the default mover, a human, as importers need it to find somewhere to stand.

namespace footfall {

/// Its feet rest this far above the ground.
inline constexpr float kRestingGap = 0.005F;
/// From the ground to the top of its upper sphere.
inline constexpr float kHumanHeight = 1.835F;
/// An opening this tall lets it through.
inline constexpr float kHeadroom = 1.85F;

}  // namespace footfall
