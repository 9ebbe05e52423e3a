#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "side.hpp"
#include "verdict.hpp"

namespace footfall {

/// The part of a tick in which two runs first differ.
enum class DivergedIn : std::uint8_t {
  placement,
  /// The walk and fall that the tick asks for: a constant, or state left by an earlier tick.
  goal,
  /// adjust_offset's push-out, and its steering of the offset.
  push_out,
  offset,
  collision,
  cell,
  /// After the sweep: the bounce, or what counts as walkable.
  body,
  /// A recording that this build does not reproduce has no sub-steps.
  unknown,
  /// Not in anyone's motion, but in a key such as `hit` or `sees`, in who is there, or in the camera.
  dealings,
};

struct Divergence {
  std::int64_t tick = 0;
  /// From 0, and how many A planned. Nothing if the runs part outside any sub-step.
  std::optional<int> sub_step;
  int sub_steps = 0;
  DivergedIn part = DivergedIn::unknown;
  /// "adjust_offset: A snaps the offset to the plane, and B projects it onto the plane."
  std::string explanation;
  /// The name of the body whose tick it is, or empty for the mover.
  std::string body;
};

/// Replays the first tick whose rows differ under an observer. Nothing for identical runs, or for one side.
std::optional<Divergence> first_divergence(const Scenario& scenario, const Runs& runs);
/// The same for one body's rows alone. With no name, it is the first body in the order of turns whose row differs.
std::optional<Divergence> first_divergence(const Scenario& scenario, const Runs& runs, const std::string& subject);

/// Where the sides part in the way that `verdict`, which is of these runs, reports. It is `first`, their first
/// divergence, unless that is only rounding, or the verdict is about a cell that differs later.
Divergence turning_point(const Scenario& scenario, const Runs& runs, const Verdict& verdict, const Divergence& first);

/// "push_out".
std::string_view part_name(DivergedIn part);
/// The inspector's tab that explains it: "offset", "cells" or "steps".
std::string_view explaining_view(DivergedIn part);

}  // namespace footfall
