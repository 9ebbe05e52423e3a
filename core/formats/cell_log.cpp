#include "cell_log.hpp"

#include <algorithm>
#include <bit>

#include "input_error.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr std::string_view kDebuggerTag = "[fcl]";
constexpr std::string_view kOpenAcTag = "[cell-transit]";

/// Half of the last digit of a decimal.
float rounding_of(std::string_view number) {
  const std::size_t point = number.find('.');
  const std::size_t decimals = point == std::string_view::npos ? 0 : number.size() - point - 1;
  float rounding = 0.5F;
  for (std::size_t i = 0; i < std::min<std::size_t>(decimals, 9); ++i) {
    rounding /= 10;
  }
  return rounding;
}

/// A decimal, or after `0x` the bits of a binary32. `rounding` is lowered to the finest that has been seen, since a
/// printer that drops trailing zeros would otherwise seem coarse.
std::optional<float> parse_coordinate(std::string_view text, float& rounding) {
  if (text.starts_with("0x")) {
    rounding = 0;
    const std::optional<std::uint32_t> bits = parse_hex(text);
    return bits ? std::optional(std::bit_cast<float>(*bits)) : parse_number(text);
  }
  rounding = std::min(rounding, rounding_of(text));
  return parse_number(text);
}

std::optional<CellLogRow> parse_debugger_row(std::string_view line) {
  float rounding = 1;
  const std::optional<CellId> seed = parse_hex(take_field(line, "seed="));
  const std::optional<float> x = parse_coordinate(take_field(line, "px="), rounding);
  const std::optional<float> y = parse_coordinate(take_field(line, "py="), rounding);
  const std::optional<float> z = parse_coordinate(take_field(line, "pz="), rounding);
  const std::optional<CellId> picked = parse_hex(take_field(line, "picked="));
  if (!seed || !x || !y || !z || !picked || !within_coordinate_limits({*x, *y, *z})) {
    return std::nullopt;
  }
  return CellLogRow{.seed = *seed, .picked = *picked, .position = {*x, *y, *z}, .rounding = rounding};
}

std::optional<CellLogRow> parse_openac_row(std::string_view line) {
  constexpr float kThreeDecimals = 0.0005F;
  const std::optional<CellId> seed = parse_hex(take_field(line, kOpenAcTag));
  const std::optional<CellId> picked = parse_hex(take_field(line, "->"));
  const std::optional<Vec3> position = parse_point(take_field(line, "pos="));
  if (!seed || !picked || !position) {
    return std::nullopt;
  }
  const std::string_view reason = take_field(line, "reason=");
  return CellLogRow{.seed = *seed,
                    .picked = *picked,
                    .position = *position,
                    .rounding = kThreeDecimals,
                    .from_openac = true,
                    .placed = !reason.empty() && reason != "resolver"};
}

void read_line(CellLog& log, std::string_view text, std::size_t number) {
  const std::string line = text.find('[') == std::string_view::npos ? "" : lower_case(text);
  const std::size_t debugger_tag = line.rfind(kDebuggerTag);
  const std::size_t tag = debugger_tag != std::string::npos ? debugger_tag : line.rfind(kOpenAcTag);
  if (tag == std::string::npos) {
    ++log.noise;
    return;
  }
  const std::string_view tagged = std::string_view(line).substr(tag);
  if (std::optional<CellLogRow> row = tag == debugger_tag ? parse_debugger_row(tagged) : parse_openac_row(tagged)) {
    row->line = number;
    log.rows.push_back(*row);
  } else {
    log.skipped.push_back({number, in_quotes(text.substr(tag)) + " is not a whole row"});
  }
}

}  // namespace

CellLog read_cell_log(std::string_view text, const std::string& file) {
  CellLog log;
  for_each_line(text, [&](std::string_view line, std::size_t number) {
    read_line(log, line, number);
    if (log.rows.size() + log.skipped.size() > kMostLogRows) {
      throw InputError(file, "line " + std::to_string(number),
                       "the log has more than " + std::to_string(kMostLogRows) + " rows: split it");
    }
  });
  if (log.rows.empty() && !log.skipped.empty()) {
    throw InputError(file, "line " + std::to_string(log.skipped[0].line), log.skipped[0].cause + ", and no line is");
  }
  if (log.rows.empty()) {
    throw InputError(file, "", log.noise == 0 ? "the file is empty" : "it has no [fcl] or [cell-transit] line");
  }
  return log;
}

}  // namespace footfall
