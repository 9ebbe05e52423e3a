#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "openac/capture.hpp"
#include "scenario.hpp"

// A difference here says that OpenAC and Footfall disagree, not which is right. Captures are made to catch bugs, and
// the world may lack the door or stair that was hit.

namespace footfall {

/// What the recorded client did that its user would have noticed.
struct Symptoms {
  /// It was asked to walk, and made under a tenth of the way.
  bool stall = false;
  /// It changed cell without moving, or this change undoes the last or is undone by the next, within half a metre.
  bool flip = false;
  bool lost_contact = false;
  /// It starts outside the cell that it names, so the client had failed to change cell before this move.
  bool stale_cell = false;

  [[nodiscard]] bool any() const { return stall || flip || lost_contact || stale_cell; }
};

enum class Agreement : std::uint8_t {
  agrees,
  differs,
  /// It has no steps, since its start is its goal.
  idle,
  /// It names a cell that the world lacks, or cannot be run.
  not_checkable,
};

/// The likeliest reason for a difference, from what each side did.
enum class Cause : std::uint8_t {
  none,
  /// The recorded mover stood on a face that the world lacks.
  missing_ground,
  only_recording_blocked,
  only_footfall_blocked,
  /// The same place, under another cell.
  cell_pick,
  /// The same place and cell, with other planes or normals.
  surfaces,
  other_path,
  /// The record starts outside the cell that it names.
  stale_cell,
};

struct ReplayedRecord {
  /// In the frames of its cells' landblocks.
  CaptureRecord record;
  Symptoms symptoms;
  Agreement agreement = Agreement::not_checkable;
  /// Why it is not checkable.
  std::string reason;
  /// A failed sweep leaves the mover at its start.
  TransitionResult ours;
  /// From the recorded end to ours, in metres.
  float gap = 0;
  /// Which of `position`, `cell`, `collision_normal`, `contact_plane` and `sliding_normal` differ.
  std::vector<std::string_view> differences;
  Cause cause = Cause::none;
  /// How far the foot sphere's centre starts outside the cell that the record names, in metres.
  float outside_cell = 0;
};

struct ReplayOptions {
  Rules rules;
  /// Sweeps a human, whatever size the records give.
  bool default_mover = false;
};

struct Replay {
  /// In the file's order.
  std::vector<ReplayedRecord> records;
  std::vector<SkippedLine> skipped;

  [[nodiscard]] std::size_t count(Agreement agreement) const;
  [[nodiscard]] std::size_t count(bool Symptoms::*symptom) const;
  /// Indices into `records`: stalls, flips, losses of contact, stale cells, other differences, then the rest.
  [[nodiscard]] std::vector<std::size_t> gravest_first() const;
};

/// A longer move is a teleport, and its sub-steps would take too long.
inline constexpr float kLongestReplayedMove = 100;

/// Runs each record as one sweep from its own recorded state. Nothing carries over. Progress is in records.
Replay replay_capture(const Capture& capture, const std::shared_ptr<const World>& world, const ReplayOptions& options,
                      const ReportProgress& progress = {});

/// That one sweep, for a record of a Replay. Nothing if it cannot be run in this world.
std::optional<TransitionResult> play_record(const CaptureRecord& record, const std::shared_ptr<const World>& world,
                                            const ReplayOptions& options, EventLog* log = nullptr);
/// Its events.
EventLog inspect_record(const CaptureRecord& record, const std::shared_ptr<const World>& world,
                        const ReplayOptions& options);

/// Plays on from a record of a Replay, at its stride for `ticks`. It has no world. It is approximate, since placement
/// drops the recorded contact and sliding state.
Scenario record_scenario(const CaptureRecord& record, const ReplayOptions& options, std::int64_t ticks);

}  // namespace footfall
