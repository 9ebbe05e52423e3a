#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "comparison.hpp"
#include "coverage.hpp"

// The rows of the other bodies, taken out of a run's rows and held against each other.

namespace footfall {

/// Whether it has other bodies, a camera, or any key of Dealings.
bool has_crowd_keys(const TraceRow& row);
bool has_crowd_keys(const Runs& runs);
/// Without those.
TraceRow motion_of(TraceRow row);

/// One body's rows, with their Dealings. On a tick for which it has none, a stand-in is where it last was, or at its
/// start. Row N of `trace` is tick N.
Trace trace_about(const Scenario& scenario, const Trace& trace, BodyIndex body);
/// The same runs, with such traces.
Runs runs_about(const Scenario& scenario, const Runs& runs, BodyIndex body);

/// One body on one tick of two traces.
struct BodyPair {
  std::string_view name;
  /// Nothing where it is not in the world.
  std::optional<TraceRow> a;
  std::optional<TraceRow> b;
  /// A key of Dealings that either lacks does not apply, and is no gap. See is_whole_crowd.
  bool is_whole = false;

  /// In metres, or 0 unless both have a position.
  [[nodiscard]] float gap() const;
  /// The first difference in any bit of its place and motion.
  [[nodiscard]] std::optional<Mismatch> motion_mismatch() const;
  /// The first difference in whether it is there, or in its Dealings.
  [[nodiscard]] std::optional<Mismatch> dealings_mismatch() const;
  /// With the body's place in the row before the field.
  [[nodiscard]] Mismatch located(Mismatch mismatch) const;
};

/// In the order of their turns, so the mover is the last body. One that a row may simply have left out is not among
/// them. Then come the camera's two places, as rows with no name, if both have one. A `subject` keeps only that body,
/// and the camera if it is the mover. The rows must outlive the pairs.
std::vector<BodyPair> body_pairs(const TraceRow& a, const TraceRow& b, std::string_view subject = "");
/// All of them but the mover.
std::vector<BodyPair> other_pairs(const TraceRow& a, const TraceRow& b);

/// What stray_between overlooks: a way in which another body, anyone's Dealings or the camera strays.
struct CrowdStray {
  BodyPair pair;
  Stray stray{};
  Mismatch mismatch;
};

std::optional<CrowdStray> crowd_stray(const TraceRow& a, const TraceRow& b, float tolerance);

/// Of any body but the mover, or of the camera, whose name is then empty. Its gap is 0 if none of them is ever apart.
BodyGap widest_body_gap(const Trace& a, const Trace& b);

}  // namespace footfall
