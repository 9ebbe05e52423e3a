#include "hunt/themes.hpp"

#include <array>
#include <cmath>

namespace footfall {
namespace {

/// The least Z of a level surface's normal: 2.6°.
constexpr float kLevel = 0.999F;
/// No level surface rises this much in one stride, in metres.
constexpr float kLeastRiser = 0.03F;

bool is_on_slope(const Moment& moment) {
  return moment.after.walkable && moment.after.plane && moment.after.plane->normal.z < kLevel &&
         moment.before.position != moment.after.position;
}

bool takes_a_stair(const Moment& moment) {
  const float rise = moment.after.position.origin.z - moment.before.position.origin.z;
  return moment.before.walkable && moment.after.walkable && moment.has(Feature::polygons) && !is_on_slope(moment) &&
         std::abs(rise) > kLeastRiser;
}

bool meets_an_obstacle(const Moment& moment) { return moment.has(Feature::step_up) && moment.has(Feature::sliding); }

template <Feature Wanted>
bool has(const Moment& moment) {
  return moment.has(Wanted);
}

// A walk is used once, so the themes that few walks show choose first.
constexpr std::array kThemes{
    Theme{"doorways", "Through a doorway", 3, has<Feature::doorways>},
    Theme{"stairs", "A step up or down", 3, takes_a_stair},
    Theme{"edges", "At an edge", 3, has<Feature::edges>},
    Theme{"ramps", "Along a ramp", 1, [](const Moment& at) { return is_on_slope(at) && !at.has(Feature::terrain); }},
    Theme{"cliffs", "On steep ground", 1, has<Feature::steep_ground>},
    Theme{"water", "By water", 1, has<Feature::water>},
    Theme{"seams", "Into the next landblock", 1, has<Feature::seams>},
    Theme{"slopes", "Along a slope", 3, [](const Moment& at) { return is_on_slope(at) && at.has(Feature::terrain); }},
    Theme{"walls", "Against an obstacle", 2, meets_an_obstacle},
    Theme{"jumps", "A landing", 1, [](const Moment& at) { return !at.before.contact && at.after.contact; }},
};

}  // namespace

std::span<const Theme> suite_themes() { return kThemes; }

}  // namespace footfall
