// Footfall's own position log, as CSV or as JSON Lines. See docs/recordings.md.

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "input_error.hpp"
#include "input_limits.hpp"
#include "json_fields.hpp"
#include "log_readers.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall::tracks {
namespace {

/// Trimmed. The quotes are left out, even doubled ones, since no field that is read can hold one.
std::vector<std::string> csv_cells(std::string_view row) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  for (const char letter : row) {
    if (letter == '"') {
      is_quoted = !is_quoted;
    } else if (letter == ',' && !is_quoted) {
      cells.emplace_back();
    } else {
      cells.back() += letter;
    }
  }
  for (std::string& cell : cells) {
    cell = std::string(trimmed(cell));
  }
  return cells;
}

/// Hex after `0x`, or else decimal, and then perhaps as a signed 32-bit number.
std::optional<std::uint32_t> parse_game_id(std::string_view text) {
  if (lower_case(text).starts_with("0x")) {
    return parse_hex(text);
  }
  const double value = parse_double(text).value_or(NAN);
  if (!(value >= INT32_MIN && value <= UINT32_MAX) || value != std::floor(value)) {
    return std::nullopt;
  }
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
}

/// One row's fields. Its errors name the field and the line, and quote nothing.
class PlainRow {
 public:
  PlainRow(RowFields fields, const std::string& file, std::size_t line)
      : fields_(std::move(fields)), file_(file), line_(line) {}

  /// Empty if it is absent.
  [[nodiscard]] std::string_view text(std::string_view name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? std::string_view() : trimmed(found->second);
  }

  [[nodiscard]] double time() const {
    constexpr double kTicksASecond = 30;
    return text("t").empty() && !text("tick").empty() ? number("tick") / kTicksASecond : number("t");
  }

  /// Nothing if a number is not finite, or is past the limits.
  [[nodiscard]] std::optional<Fix> fix() const {
    const std::optional<CellId> cell = parse_game_id(required("cell"));
    if (!cell) {
      fail("`cell` must be hex after 0x, such as 0xA9B40031, or a decimal number of 32 bits");
    }
    Fix read{.time = time(), .position = {*cell, feet()}, .arrival = arrival(), .airborne = !is_grounded()};
    if (!text("heading").empty()) {
      const double degrees = number("heading");
      read.heading = static_cast<float>(std::fmod(std::fmod(degrees, 360) + 360, 360));
      read.has_heading = true;
    }
    const bool is_sound =
        is_sound_time(read.time) && within_coordinate_limits(read.position.origin) && std::isfinite(read.heading);
    return is_sound ? std::optional(read) : std::nullopt;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(file_, "line " + std::to_string(line_), cause);
  }

 private:
  [[nodiscard]] std::string_view required(const std::string& name) const {
    if (text(name).empty()) {
      fail("`" + name + "` is missing");
    }
    return text(name);
  }

  [[nodiscard]] double number_in(std::string_view digits, const std::string& name) const {
    const std::optional<double> value = parse_double(digits);
    if (!value) {
      fail("`" + name + "` must be a number, with a point for any decimals");
    }
    return *value;
  }

  [[nodiscard]] double number(const std::string& name) const { return number_in(required(name), name); }

  [[nodiscard]] Vec3 feet() const {
    const auto narrowed = [](double value) { return static_cast<float>(std::clamp(value, -1e30, 1e30)); };
    if (text("pos").empty()) {
      return {narrowed(number("x")), narrowed(number("y")), narrowed(number("z"))};
    }
    const std::vector<std::string_view> parts = split_words(text("pos"), "[], ");
    if (parts.size() != 3) {
      fail("`pos` must be three numbers");
    }
    return {narrowed(number_in(parts[0], "pos")), narrowed(number_in(parts[1], "pos")),
            narrowed(number_in(parts[2], "pos"))};
  }

  [[nodiscard]] bool is_grounded() const {
    const std::string word = lower_case(text("ground"));
    if (word == "false" || word == "0") {
      return false;
    }
    if (!word.empty() && word != "true" && word != "1") {
      fail("`ground` must be true, false, 1 or 0");
    }
    return true;
  }

  [[nodiscard]] Arrival arrival() const {
    for (const auto& [word, arrival] : {std::pair{"", Arrival::unknown},
                                        {"teleport", Arrival::teleport},
                                        {"correction", Arrival::correction},
                                        {"jump", Arrival::jump}}) {
      if (lower_case(text("event")) == word) {
        return arrival;
      }
    }
    fail("`event` must be teleport, correction or jump, or be left empty");
  }

  RowFields fields_;
  const std::string& file_;
  std::size_t line_;
};

class PlainLogReader final : public LogReader {
 public:
  PlainLogReader(TrackFile& into, const std::string& file) : into_(into), file_(file) {}

  void add(const LogLine& line) override {
    if (!std::exchange(is_begun_, true) && !line.text.starts_with('{')) {
      read_header(line);
      return;
    }
    try {
      if (std::optional<RowFields> fields = columns_.empty() ? json_row(line) : csv_row(line)) {
        add_row({std::move(*fields), file_, line.number});
      }
    } catch (const InputError&) {
      if (!line.is_unended || !may_be_cut_) {
        throw;
      }
      note_bad_line(into_.tally, line);
    }
  }

  void finish() override {
    if (!unclosed_.empty()) {
      refuse(unclosed_line_, "a double quote opens here, and is never closed");
    }
  }

 private:
  [[noreturn]] void refuse(std::size_t line, const std::string& cause) const {
    throw InputError(file_, "line " + std::to_string(line), cause);
  }

  void read_header(const LogLine& line) {
    columns_ = csv_cells(lower_case(line.text));
    if (std::ranges::count(columns_, "cell") == 0) {
      refuse(line.number,
             "it is a plain log whose fields are not separated by commas. Save it with commas between "
             "fields, in place of semicolons or tabs, and with points in numbers");
    }
  }

  std::optional<RowFields> json_row(const LogLine& line) {
    std::optional<RowFields> fields = json_fields(line.text);
    may_be_cut_ = !fields;
    if (!fields) {
      refuse(line.number, "a row of a plain log must be one JSON object, on one line");
    }
    return fields;
  }

  /// Nothing for a line that ends within quotes, whose row goes on, and for one with no field filled in.
  std::optional<RowFields> csv_row(const LogLine& line) {
    unclosed_line_ = unclosed_.empty() ? line.number : unclosed_line_;
    is_in_quotes_ = is_in_quotes_ != (std::ranges::count(line.text, '"') % 2 == 1);
    unclosed_ += line.text;
    if (is_in_quotes_ && !line.is_unended) {
      return std::nullopt;
    }
    std::vector<std::string> cells = csv_cells(std::exchange(unclosed_, ""));
    if (is_in_quotes_ && unclosed_line_ != line.number) {
      may_be_cut_ = false;
      refuse(unclosed_line_, "a double quote opens here, and is never closed");
    }
    while (cells.size() > columns_.size() && cells.back().empty()) {
      cells.pop_back();
    }
    may_be_cut_ = cells.size() <= columns_.size();
    if (!may_be_cut_) {
      refuse(line.number, "it has more fields than the header. Numbers need points, and a comma in a field quotes");
    }
    // Some writers leave out empty fields at a row's end. From any other, a short last row has lost digits.
    if (line.is_unended && cells.size() < columns_.size() && !has_short_rows_ && !into_.tracks.empty()) {
      refuse(line.number, "it is cut off");
    }
    has_short_rows_ = has_short_rows_ || cells.size() < columns_.size();
    RowFields fields;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!cells[i].empty()) {
        fields.try_emplace(columns_[i], std::move(cells[i]));
      }
    }
    return fields.empty() ? std::nullopt : std::optional(std::move(fields));
  }

  void add_row(const PlainRow& row) {
    std::optional<Fix> fix = row.fix();
    may_be_cut_ = false;
    if (!fix) {
      ++into_.tally.bad_fixes;
      return;
    }
    fix->time = clock_.seconds(fix->time);
    Fixes& fixes = track_of(row.text("id")).fixes;
    if (!fixes.empty() && fix->time < fixes.back().time) {
      row.fail("its time is before that of the row before it. Rows of different movers need an `id`");
    }
    fixes.push_back(*fix);
  }

  /// An id that is not a number may be a player's name, so it is not kept. Nor is one that could be a player's in hex.
  Track& track_of(std::string_view id) {
    const std::optional<std::uint32_t> number = parse_game_id(id);
    const auto [entry, is_new] = by_id_.try_emplace(number ? hex_text(*number) : std::string(id), into_.tracks.size());
    if (is_new) {
      const bool is_player = is_player_id(number.value_or(0)) || is_player_id(parse_hex(id).value_or(0));
      into_.tracks.push_back({.name = is_player ? players_.of(number ? *number : *parse_hex(id))
                                                : "track " + std::to_string(entry->second + 1),
                              .id = is_player ? 0 : number.value_or(0)});
    }
    return into_.tracks[entry->second];
  }

  TrackFile& into_;
  const std::string& file_;
  bool is_begun_ = false;
  /// Empty for JSON Lines.
  std::vector<std::string> columns_;
  /// The lines so far of a row with a line break in a quoted field, and the number of the first.
  std::string unclosed_;
  std::size_t unclosed_line_ = 0;
  bool is_in_quotes_ = false;
  bool has_short_rows_ = false;
  /// Losing its end could explain what is wrong with the row in hand.
  bool may_be_cut_ = false;
  LogClock clock_;
  PlayerNames players_;
  std::map<std::string, std::size_t> by_id_;
};

}  // namespace

bool begins_plain_log(std::string_view line) {
  if (line.starts_with('{')) {
    const RowFields fields = json_fields(line).value_or(RowFields());
    // A first row that is bad must be refused as any other is, and not passed over as a title.
    const auto has = [&](const char* key) { return fields.contains(key); };
    return (has("cell") && std::ranges::any_of(std::array{"t", "tick", "pos", "x"}, has));
  }
  const std::string lower = lower_case(line);
  if (lower.find("cell") == std::string::npos) {
    return false;
  }
  const std::vector<std::string_view> names = split_words(lower, ",;\t\"");
  const auto has = [&](std::string_view name) { return std::ranges::count(names, name, trimmed) > 0; };
  return has("cell") && (has("t") || has("tick"));
}

std::unique_ptr<LogReader> plain_log_reader(TrackFile& into, const std::string& file) {
  return std::make_unique<PlainLogReader>(into, file);
}

}  // namespace footfall::tracks
