#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text_scan.hpp"
#include "transition.hpp"

namespace footfall {

/// One transition of OpenAC's, from a resolve capture or a `[resolve]` log line. It is what that client did, bugs and
/// all. Points and planes are in OpenAC's frame: see openac_frame.hpp.
struct CaptureRecord {
  /// What identifies it, since excerpts skip and reorder ticks.
  std::size_t line = 0;
  /// Counts calls from 0 in each launch. It is not time.
  std::optional<std::int64_t> tick;
  std::uint32_t entity = 0;
  Mover mover;
  SweepRequest request;
  /// Without a body in the record, its contact and sliding normal are unknown.
  TransitionResult result;
  bool has_body_after = false;
  bool was_on_ground = false;
  bool is_on_ground = false;
  /// A `[resolve]` line has no spheres or planes, and only three decimals.
  bool thin = false;
  /// The polygon that the mover last stood on, facing up, or nothing.
  std::vector<Vec3> stood_on;
};

struct Capture {
  std::vector<CaptureRecord> records;
  /// A killed client leaves half a line.
  std::vector<SkippedLine> skipped;
};

inline constexpr std::size_t kMostCaptureRecords = 250'000;
inline constexpr std::size_t kMostSkippedLines = 1'000;
inline constexpr std::size_t kLongestCaptureLine = 65'536;

/// Counts records without parsing any, so that a capture past the limit is refused quickly.
struct CaptureCount {
  std::string file;
  std::size_t records = 0;

  /// Throws an InputError at the first record too many.
  void add(std::string_view line, std::size_t number);
};

/// `text` is UTF-8. Throws an InputError if it has no record, or is past a limit. Progress is in bytes.
Capture read_capture(std::string_view text, const std::string& file, const ReportProgress& progress = {});

/// The record with its points and planes in the frames of their own cells' landblocks.
CaptureRecord in_landblock_frames(CaptureRecord record, Vec3 shift);

}  // namespace footfall
