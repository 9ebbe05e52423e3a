#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "encounter.hpp"
#include "scenario.hpp"
#include "stop_reason.hpp"

namespace footfall {

/// What a sub-step may climb. Both are narrower off walkable ground.
struct ClimbLimits {
  float reach = 0;
  /// The least upward part of a normal that can be stood on.
  float least_z = 0;
};

/// What Refusals needs of a scenario, with the mover's spheres as they are met: scaled, and turned by `rotation`.
Scenario posed_scenario(const Scenario& scenario, Quaternion rotation);

/// Words and numbers for each way in which a step can be refused.
class Refusals {
 public:
  Refusals(const Scenario& scenario, const TickScene& scene) : scenario_(scenario), scene_(scene) {}

  /// The foot ran into an object and could not step onto it.
  [[nodiscard]] StopReason not_climbed(const SurfaceTested& test, const ClimbLimits& limits) const;
  [[nodiscard]] StopReason too_steep(const SurfaceTested& test, Vec3 normal, float least_z) const;
  /// The head ran into an object, on the ground or in the air.
  [[nodiscard]] StopReason head_hit(const SurfaceTested& test) const;
  /// `deed` is what the test `by` then does: "refuses the step up".
  [[nodiscard]] StopReason overlapped(const SurfaceTested& test, std::string_view by, std::string_view deed) const;
  /// The test `by` found no ground within `reach` under `at`. `floor` is what the mover stood on, if anything.
  [[nodiscard]] StopReason ledge(const SurfaceTested* floor, const Position& at, std::string_view by,
                                 float reach) const;
  /// Nothing unless a step down took the foot sphere clean through the floor.
  [[nodiscard]] std::optional<StopReason> probed_through(const StageEntered& probe) const;
  /// A landing on the surface failed, and one that held.
  [[nodiscard]] StopReason not_landed(const SurfaceTested& test) const;
  [[nodiscard]] StopReason landed(const SurfaceTested& test) const;
  [[nodiscard]] StopReason sea(const SurfaceTested& test) const;
  [[nodiscard]] StopReason no_cell(const CellPicked& pick) const;
  [[nodiscard]] StopReason ended_flight(const SurfaceTested& test) const;

 private:
  /// A reason that names the surface, and has no sentence yet.
  [[nodiscard]] StopReason about(const SurfaceTested& test, StopCause cause, std::string_view by) const;
  /// Nothing unless the test was of a creature's spheres.
  [[nodiscard]] std::optional<StopReason> creature_met(const SurfaceTested& test) const;
  /// "step_up is 600", to follow `measured` in a sentence.
  [[nodiscard]] std::string step_up_text(float measured, float reach) const;
  [[nodiscard]] StopReason too_tall(const SurfaceTested& test, float height, float bottom, float reach) const;
  [[nodiscard]] StopReason polygon_not_climbed(const SurfaceTested& test, const ClimbLimits& limits) const;
  [[nodiscard]] Encounter encounter(const SurfaceTested& test) const {
    return {scene_, scenario_.mover, test, test.before};
  }

  const Scenario& scenario_;
  const TickScene& scene_;
};

}  // namespace footfall
