#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "side.hpp"

// A trace made elsewhere may lack keys, skip ticks and be rounded. This is how it is compared by what it has.

namespace footfall {

inline bool both_have(const TraceRow& a, const TraceRow& b, RowKey key) { return a.has(key) && b.has(key); }

/// What a trace leaves out of a run.
struct Coverage {
  /// The keys that none of its rows has, and those that only some have, by their names in the file.
  std::vector<std::string> absent_keys;
  std::vector<std::string> patchy_keys;
  /// Stand-ins are not counted.
  std::int64_t rows = 0;
  /// The ticks that it has no row for. Those after the end of a trace that ends early are not among them.
  std::int64_t skipped_ticks = 0;

  [[nodiscard]] bool is_whole() const { return absent_keys.empty() && patchy_keys.empty() && skipped_ticks == 0; }
};

/// `last_tick` is the run's.
Coverage coverage_of(const Trace& trace, std::int64_t last_tick = 0);
/// The same, with what the trace leaves out of the scenario's other bodies and its camera: "bodies[].vel", for one.
Coverage coverage_of(const Scenario& scenario, const Trace& trace);

/// "cell, vel and plane; 54 skipped ticks". Empty for a whole trace.
std::string not_compared(const Coverage& coverage);

/// "cell, vel and plane".
std::string list_text(const std::vector<std::string>& names);

/// The step that a trace's positions are rounded to, in metres: 10 mm, 1 mm, or 0.1 mm for anything finer.
float rounding_step(const Trace& trace);
/// The gap that matters unless the user says otherwise: 1 mm, or 10 mm if a recording is rounded to that.
float usual_tolerance(const Runs& runs);

/// Cell 0 of the landblock in whose frame `origin` is nearest to `likely`.
CellId frame_near(Vec3 origin, const Position& likely);

/// A recording's rows as SideRun::trace holds them. A skipped tick gets a stand-in, on the line between its neighbours
/// so that it can be drawn, and those before its first row lead there from our start. A row without a cell gets cell 0
/// of the landblock that its `pos` must be measured from.
/// `ours` is any run of the scenario, or empty. Throws an InputError for a tick far past the scenario's end.
Trace laid_out(const Scenario& scenario, const Recording& recording, const Trace& ours);

/// The ground_speed of a laid-out trace, or nothing unless it has the rows at both ends of the tick.
std::optional<float> recorded_speed(const Trace& trace, std::int64_t tick, float dt);

/// The ways in which two rows can differ that are more than another machine's arithmetic, the gravest first.
/// Only crowd_stray finds the last, which is any key of Dealings, or a body that only one row has.
enum class Stray : std::uint8_t { position, cell, contact, walkable, sliding, dealings };

/// The key of a trace that it is about: "pos", for one.
std::string_view stray_key(Stray stray);
/// The value of that key, for the three that are flags.
bool stray_flag(const TraceRow& row, Stray stray);

/// How two rows of laid-out traces differ in what both have, if their positions may be `tolerance` metres apart.
/// Two land cells count as one for movers that are within the tolerance of the edge between them.
std::optional<Stray> stray_between(const TraceRow& a, const TraceRow& b, float tolerance);

/// The field that strays, and not an earlier one that differs by rounding. For a position, it is the worst axis.
Mismatch mismatch_for(Stray stray, const TraceRow& wanted, const TraceRow& got);

/// The first tick on which a port strays from what is expected of it, in any body, or has ended early. Either may be as
/// it was read.
std::optional<Mismatch> first_stray(const Trace& expected, const Trace& port, float tolerance);

/// "pos[2], A has 94, and B has 94.5."
std::string both_values_text(const Mismatch& first);
/// All that can be said of a mismatch between two sides of which one is a recording.
std::string recording_text(const Runs& runs, const Mismatch& first);

}  // namespace footfall
