#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "run.hpp"

namespace footfall {

/// A trace that was made elsewhere: by another build, another port or a client.
struct Recording {
  /// A user's text, such as a file's name.
  std::string name;
  Trace trace;
  /// Where it says that it came from, such as "retail", if that keeps it from being overwritten. Otherwise empty.
  std::string source;
  /// For this build's replay of a capture's record, the state that the sweep began in, so that it can be made again.
  std::string sweep;

  bool operator==(const Recording&) const = default;
};

/// The parts of the scenario's character and mover that a side sets for itself, by name: `run` to "300", for one.
using Traits = std::map<std::string, std::string>;

/// One of the two things that are compared: rules to run, or a recorded trace.
struct Side {
  /// For a recording, the rules that it is meant to follow.
  Rules rules;
  std::shared_ptr<const Recording> recording;
  Traits traits;
};

/// Rules as parse_rules reads them, with any traits among the changes: `retail,run=300,burden=1.4,fps=144`.
Side parse_side(std::string_view text);
/// The side's rules and traits in that form.
std::string side_text(const Side& side);

Side recorded_side(std::string name, Trace trace, const Rules& meant_to_follow);
Side recorded_side(std::string name, Trace trace, const Rules& meant_to_follow, std::string source);

/// Its side_text, or the recording's name.
std::string side_name(const Side& side);
/// What the side's results were checked against, as a phrase.
std::string checked_against(const Side& side);

/// The builds of one description, one for each set of BuildRules, made when first asked for. For one thread.
class Worlds {
 public:
  explicit Worlds(const Scenario& scenario);

  const std::shared_ptr<const World>& under(const Rules& rules);

 private:
  Scenario scenario_;
  std::map<BuildRules, std::shared_ptr<const World>> built_;
};

/// What a side made of a scenario.
struct SideRun {
  Side side;
  /// Row N is tick N: a tick that a recording skips has a stand-in without `pos`. Empty if the start could not be
  /// placed.
  Trace trace;
  /// Then, why not.
  std::string failure;
  /// The world under `side.rules`, if running them here gives `trace`, so that its ticks can be inspected.
  /// Nothing for a recording that this build does not reproduce.
  std::shared_ptr<const World> world;
  /// The tick length of a recording that has another than the scenario's. `trace` then holds only its positions, at the
  /// ends of the scenario's ticks.
  std::optional<float> tick_length;
};

struct Runs {
  SideRun a;
  std::optional<SideRun> b;
};

Scenario with_rules(Scenario scenario, const Rules& rules);
/// With the side's rules and traits. A scenario that is not keyed takes none of the character's.
Scenario as_played(Scenario scenario, const Side& side);

/// Told the tick reached, every 256 ticks, or more often with bodies. It may throw, to give the run up.
using RunProgress = std::function<void(std::int64_t tick)>;

/// The scenario's own rules play no part. A start that cannot be placed is a result; other bad input throws.
SideRun run_side(const Scenario& scenario, const Side& side, Worlds& worlds, const RunProgress& progress = {});
Runs run_sides(const Scenario& scenario, const Side& a, const std::optional<Side>& b);

}  // namespace footfall
