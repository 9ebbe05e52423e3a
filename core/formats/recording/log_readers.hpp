#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "parse_double.hpp"
#include "track_file.hpp"

// The recordings that are text. No error or note quotes a line, since any line may hold a player's name or chat.

namespace footfall::tracks {

struct LogLine {
  /// Trimmed, and not blank.
  std::string_view text;
  /// From 1.
  std::size_t number = 0;
  /// It is the last, and no line break follows it, so it may have been cut off.
  bool is_unended = false;
};

/// Adds to a TrackFile, which must outlive it, a line at a time.
class LogReader {
 public:
  LogReader() = default;
  LogReader(const LogReader&) = delete;
  LogReader& operator=(const LogReader&) = delete;
  virtual ~LogReader() = default;

  virtual void add(const LogLine& line) = 0;
  virtual void finish() {}
};

// Each format has a test for the first line that shows it, and a reader that starts with that line.

bool begins_plain_log(std::string_view line);
std::unique_ptr<LogReader> plain_log_reader(TrackFile& into, const std::string& file);

bool begins_message_list(std::string_view line);
std::unique_ptr<LogReader> message_list_reader(TrackFile& into);

bool begins_openac_log(std::string_view line);
std::unique_ptr<LogReader> openac_log_reader(TrackFile& into);

/// Counts a line that cannot be read, or notes that the file is cut off in it.
void note_bad_line(Tally& tally, const LogLine& line);

/// It leaves room for nanoseconds since 1970, which a log may hold by mistake.
constexpr bool is_sound_time(double seconds) { return seconds > -1e19 && seconds < 1e19; }

/// Takes a log's own times as they are, unless they are so large that they tell the date. Then the first becomes 0.
class LogClock {
 public:
  double seconds(double given);

 private:
  std::optional<double> zero_;
};

}  // namespace footfall::tracks
