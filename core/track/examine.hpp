#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "track/constants_check.hpp"
#include "track/rewalk.hpp"

namespace footfall::tracks {

/// A leg that a user should look at.
struct Finding {
  /// In the order in which they are listed. `apart` is a blocked way from a client's copy of a creature to where the
  /// server had it.
  enum class Kind : std::uint8_t { correction, blocked, apart, outruns };

  Kind kind{};
  /// An index into the file's tracks and a leg of that; or for `apart`, only an index into its aparts.
  std::size_t track = 0;
  std::size_t leg = 0;
  /// Of the leg's end.
  double time = 0;
  Position place;
  /// Whole sentences.
  std::string reason;
  /// How the re-walk of a blocked leg set out.
  Body start;
};

/// In the order of Finding::Kind.
inline constexpr std::array<std::string_view, 4> kFindingNames{"correction", "blocked", "apart", "outruns"};
/// Of each kind. The rest are only counted.
inline constexpr std::size_t kMostFindings = 100;

struct WalkCounts {
  std::size_t reached = 0;
  std::size_t blocked = 0;
  std::size_t not_checkable = 0;
  /// Of those reached. See Rewalk.
  std::size_t miss_a_shell = 0;
};

struct KeyCounts {
  std::size_t checked = 0;
  std::size_t agree = 0;
  /// The others that differ are held back.
  std::size_t outrun = 0;
  std::size_t on_flat = 0;
  float median_miss = 0;
  /// Nine in ten miss by no more.
  float usual_miss = 0;
};

struct TrackResult {
  /// An index into the file's tracks.
  std::size_t track = 0;
  std::vector<Leg> legs;
  /// For each leg.
  std::vector<bool> is_blocked;
  WalkCounts walks;
  KeyCounts keys;
  /// Only for a client's track.
  std::optional<Constants> constants;

  [[nodiscard]] std::size_t count(Leg kind) const;
};

struct Examination {
  /// For each client's track, or if there is none, for every track. So it is for the file's first tracks.
  std::vector<TrackResult> results;
  WalkCounts aparts;
  /// By kind, and then by time.
  std::vector<Finding> findings;
  /// How many there are of each kind, listed or not.
  std::array<std::size_t, kFindingNames.size()> found{};
  bool had_world = false;

  [[nodiscard]] std::size_t count(Finding::Kind kind) const { return found.at(static_cast<std::size_t>(kind)); }
  [[nodiscard]] bool has_blocked_leg() const { return count(Finding::Kind::blocked) + count(Finding::Kind::apart) > 0; }
};

/// Sorts the legs, re-walks them and plays their keys. Progress is in legs.
Examination examine(const TrackFile& file, Grounds& grounds, const ReportProgress& progress = {});

}  // namespace footfall::tracks
