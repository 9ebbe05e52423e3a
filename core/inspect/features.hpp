#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scenario.hpp"

namespace footfall {

/// A part of the physics that a port can get right or wrong by itself.
enum class Feature : std::uint8_t {
  terrain,
  slopes,
  steep_ground,
  water,
  seams,
  flight,
  polygons,
  spheres,
  cylinders,
  step_up,
  edges,
  sliding,
  interiors,
  doorways,
  placement_search,
  other_rules,
  bodies,
  doors,
  missiles,
  sight,
  camera,
};

inline constexpr std::size_t kFeatureCount = static_cast<std::size_t>(Feature::camera) + 1;
using Features = std::bitset<kFeatureCount>;

/// "step up".
std::string_view feature_name(Feature feature);
/// "slopes, step up".
std::string features_text(const Features& features);

struct FeatureUse {
  Features whole_run;
  Features on_tick;
};

/// What this build's run of the scenario goes through, as its observer sees it: in all, and on one tick.
FeatureUse features_used(const Scenario& scenario, std::int64_t tick);
/// The same for each row of its trace, in a world that is built already.
std::vector<Features> features_by_tick(const Scenario& scenario, const std::shared_ptr<const World>& world);

}  // namespace footfall
