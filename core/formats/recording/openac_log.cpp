// The lines that OpenAC writes of other creatures when OPENAC_POSITION_LOG is 1, amid any other output.

#include <algorithm>
#include <array>
#include <charconv>

#include "log_readers.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall::tracks {
namespace {

constexpr std::string_view kPositionTag = "[position]";

/// `0xA9B40171 (163.00, 10.00, 94.00)` after `key`. It may be past the limits.
std::optional<Position> take_position(std::string_view& rest, std::string_view key) {
  const std::optional<CellId> cell = parse_hex(take_field(rest, key));
  const std::vector<std::string_view> parts = split_words(cell ? take_field(rest, " ") : "", ", ");
  std::array<float, 3> at{};
  for (std::size_t i = 0; i < at.size(); ++i) {
    const std::optional<double> value = parts.size() == at.size() ? parse_double(parts[i]) : std::nullopt;
    if (!value) {
      return std::nullopt;
    }
    at.at(i) = static_cast<float>(std::clamp(*value, -1e30, 1e30));
  }
  return Position{*cell, {at[0], at[1], at[2]}};
}

/// `1/4/0/0`.
std::optional<Counters> parse_counters(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text, "/");
  std::array<std::uint16_t, 4> values{};
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string_view word = words.size() == values.size() ? words[i] : "?";
    if (std::from_chars(word.data(), word.data() + word.size(), values.at(i)).ec != std::errc()) {
      return std::nullopt;
    }
  }
  return Counters{values[0], values[1], values[2], values[3]};
}

class OpenAcLogReader final : public LogReader {
 public:
  explicit OpenAcLogReader(TrackFile& into) : into_(into) {}

  void add(const LogLine& line) override {
    const std::size_t tag = line.text.find(kPositionTag);
    if (tag == std::string_view::npos) {
      ++into_.tally.noise;
    } else if (!read(line.text.substr(tag + kPositionTag.size()))) {
      note_bad_line(into_.tally, line);
    }
  }

 private:
  struct Subject {
    double time = 0;
    std::uint32_t id = 0;
    std::string_view name;
  };

  struct Known {
    std::size_t track = 0;
    Counters counters;
  };

  /// Whether it is understood.
  bool read(std::string_view rest) {
    const std::optional<double> time = parse_double(take_field(rest, " s="));
    const std::string_view kind = take_field(rest, " ");
    if (time && kind == "order") {
      return true;
    }
    const std::optional<std::uint32_t> id = parse_hex(take_field(rest, " "));
    // A name is not escaped, so it ends at the last place where it could.
    const std::size_t name_end = rest.rfind(kind == "update" ? "\" seq=" : "\" gap=");
    if (!time || !is_sound_time(*time) || !id || !rest.starts_with(" \"") || name_end == std::string_view::npos ||
        name_end < 2) {
      return false;
    }
    const Subject subject{clock_.seconds(*time), *id, rest.substr(2, name_end - 2)};
    rest.remove_prefix(name_end);
    return kind == "update" ? read_update(subject, rest) : kind == "apart" && read_apart(subject, rest);
  }

  bool read_update(const Subject& subject, std::string_view rest) {
    const std::optional<Counters> counters = parse_counters(take_field(rest, " seq="));
    const std::string_view ground = take_field(rest, " ground=");
    const std::optional<Position> server = take_position(rest, " server=");
    if (!counters || (ground != "yes" && ground != "no") || !server) {
      return false;
    }
    if (!within_coordinate_limits(server->origin)) {
      ++into_.tally.bad_fixes;
      return true;
    }
    Fix fix{.time = subject.time, .position = *server, .airborne = ground == "no"};
    const auto [entry, is_new] = known_.try_emplace(subject.id, Known{into_.tracks.size(), *counters});
    Known& known = entry->second;
    if (is_new) {
      into_.tracks.push_back(track_of(subject));
    } else if (counters->supersede(known.counters)) {
      fix.arrival = counters->arrival_after(known.counters);
      fix.time = std::max(fix.time, into_.tracks[known.track].fixes.back().time);
    } else {
      ++into_.tally.stale;
      return true;
    }
    known.counters = *counters;
    into_.tracks[known.track].fixes.push_back(fix);
    return true;
  }

  bool read_apart(const Subject& subject, std::string_view rest) {
    const std::optional<Position> server = take_position(rest, " server=");
    const std::optional<Position> body = take_position(rest, " body=");
    if (!server || !body) {
      return false;
    }
    if (!within_coordinate_limits(server->origin) || !within_coordinate_limits(body->origin)) {
      ++into_.tally.bad_fixes;
    } else {
      into_.aparts.push_back({title_of(track_of(subject)), {subject.time, *body}, {subject.time, *server}});
    }
    return true;
  }

  Track track_of(const Subject& subject) {
    if (is_player_id(subject.id)) {
      return {.source = Track::Source::server, .name = players_.of(subject.id)};
    }
    const bool is_kept = !subject.name.empty() && !may_name_a_player(subject.name);
    return {.source = Track::Source::server, .name = is_kept ? printable(subject.name) : "creature", .id = subject.id};
  }

  TrackFile& into_;
  LogClock clock_;
  PlayerNames players_;
  std::map<std::uint32_t, Known> known_;
};

}  // namespace

bool begins_openac_log(std::string_view line) { return line.find(kPositionTag) != std::string_view::npos; }

std::unique_ptr<LogReader> openac_log_reader(TrackFile& into) { return std::make_unique<OpenAcLogReader>(into); }

}  // namespace footfall::tracks
