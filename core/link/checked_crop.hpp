#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "side.hpp"
#include "world_crop.hpp"

namespace footfall {

/// Cuts a scenario's world down to what lies near its sides' paths, and checks that they run the same in what is left.
class NearbyWorld {
 public:
  /// Whether something else that rests on the world comes out as it did.
  using Check = std::function<bool(Worlds& cropped)>;

  /// `whole` has the builds of the scenario's world.
  NearbyWorld(const Scenario& scenario, const Side& a, const std::optional<Side>& b, Worlds& whole);

  /// To add other places that matter.
  Paths& paths() { return paths_; }
  void require(Check check) { checks_.push_back(std::move(check)); }

  /// With the first of these margins, in metres, that changes nothing. Nothing if they all change something.
  [[nodiscard]] std::optional<Scenario> within(const std::vector<float>& margins) const;
  /// The same from kSurroundings up.
  [[nodiscard]] std::optional<Scenario> with_surroundings() const;

 private:
  void follow(const Trace& trace);
  /// The other bodies, their lines of sight and the camera.
  void follow_crowd(const Trace& trace);
  [[nodiscard]] bool changes_nothing(const Scenario& cropped) const;

  Scenario scenario_;
  Paths paths_;
  /// Of each side's rules. A recording's rules count too, since its reader is told whether they give it.
  std::vector<SideRun> runs_;
  std::vector<Check> checks_;
};

}  // namespace footfall
