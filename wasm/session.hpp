#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "diagnosis.hpp"
#include "document.hpp"
#include "side.hpp"
#include "stall.hpp"

namespace footfall::wasm {

/// Whether a side is the replay of a capture's record, which has the state that its one sweep began in.
inline bool is_sweep(const SideRun& run) { return run.side.recording && !run.side.recording->sweep.empty(); }

/// One document's scenario and what both sides made of it, kept so that the page can ask about any tick.
class Session {
 public:
  static constexpr const char* kClassName = "Session";
  using GoOn = std::function<bool(std::int64_t ticks_done)>;

  /// `go_on` is called now and then. If it answers false, the run is given up with an InputError.
  /// `subject` is the name of the body that the page's questions are about. Without one they are about the mover.
  Session(const LoadedWorld& world, const Document& document, const GoOn& go_on, std::string subject);

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const std::shared_ptr<const World>& world_under(const Rules& rules) const {
    return world_.builds().under(rules);
  }
  [[nodiscard]] const Runs& runs() const { return *runs_; }
  /// Side 0 is A, and side 1 is B.
  [[nodiscard]] const SideRun& run(std::size_t side) const;
  /// The scenario with a run's rules, character and mover.
  [[nodiscard]] Scenario scenario_of(const SideRun& run) const { return as_played(scenario_, run.side); }
  [[nodiscard]] const std::string& subject() const { return subject_; }
  [[nodiscard]] BodyIndex body() const { return body_; }
  /// The runs with only the subject's rows, and the scenario that has the subject for its mover.
  [[nodiscard]] const Runs& own_runs() const { return *own_runs_; }
  [[nodiscard]] const SideRun& own_run(std::size_t side) const {
    return side == 1 && own_runs_->b ? *own_runs_->b : own_runs_->a;
  }
  [[nodiscard]] Scenario own_scenario(const SideRun& run) const;
  /// Null unless one side is a recording and this build can play the other.
  [[nodiscard]] const Diagnosis* diagnosis() const { return diagnosis_.get(); }
  /// The run that has a side's sub-steps on a tick: its own, or for a recording the fitted one while that follows it.
  /// Null if there is none.
  [[nodiscard]] const SideRun* played(std::size_t side, std::int64_t tick) const;

  /// Replays the run that `played` gives for the side.
  TickReplay& replay(std::size_t side);
  const std::vector<Stall>& stalls(std::size_t side);

 private:
  LoadedWorld world_;
  Scenario scenario_;
  /// Shared, because Embind copies a Session on its way to JavaScript.
  std::shared_ptr<Runs> runs_ = std::make_shared<Runs>();
  std::shared_ptr<const Runs> own_runs_ = runs_;
  std::string subject_;
  BodyIndex body_ = kMover;
  std::shared_ptr<const Diagnosis> diagnosis_;
  /// For each side, made when first asked for.
  std::array<std::optional<TickReplay>, 2> replays_;
  std::array<std::optional<std::vector<Stall>>, 2> stalls_;
};

}  // namespace footfall::wasm
