#include "location.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <vector>

#include "input_error.hpp"
#include "input_limits.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::size_t kLongestText = 65'536;
constexpr double kMetresPerMapUnit = 240;
/// The map's west and south edges are this far from its origin.
constexpr double kMapEdge = 101.95;
/// The column and row of the land cell at 0.0N, 0.0E.
constexpr int kOriginCell = 1019;
/// A human's feet rest this far above the ground.
constexpr float kRestingGap = 0.005F;

/// Without `0x`, a short run of digits is more likely a time or a coordinate.
std::optional<CellId> cell_word(std::string_view word) {
  return word.starts_with("0x") || word.size() >= 7 ? parse_hex(word) : std::nullopt;
}

std::vector<float> leading_numbers(Words words) {
  std::vector<float> numbers;
  for (const std::string_view word : words.first(std::min<std::size_t>(words.size(), 7))) {
    const std::optional<float> number = word.starts_with("0x") ? std::nullopt : parse_number(word);
    if (!number) {
      break;
    }
    numbers.push_back(*number);
  }
  return numbers;
}

Location checked_location(CellId cell, const std::vector<float>& numbers, const std::string& source) {
  if (!names_a_cell(cell)) {
    throw InputError("", source, hex_text(cell) + " is not the id of a land cell or an interior cell");
  }
  Location location{.position = {cell, {numbers[0], numbers[1], numbers[2]}}};
  if (!within_coordinate_limits(location.position.origin)) {
    throw InputError("", source, "a coordinate is outside ±" + number_text(limits::kCoordinate.most));
  }
  if (numbers.size() == 7) {
    location.rotation = {numbers[3], numbers[4], numbers[5], numbers[6]};
  }
  return location;
}

std::optional<Location> find_cell_location(std::string_view text, const std::string& source) {
  // A line of ACE's SQL has other ids and numbers before the comment that holds the command.
  if (const std::size_t command = text.find("teleloc"); command != std::string_view::npos) {
    text.remove_prefix(command);
  }
  const std::vector<std::string_view> words = split_words(text, " \t\r\n[](),;:*\"'`");
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<CellId> cell = cell_word(words[i]);
    const std::vector<float> numbers = cell ? leading_numbers(Words(words).subspan(i + 1)) : std::vector<float>{};
    if (numbers.size() >= 3) {
      return checked_location(*cell, numbers, source);
    }
  }
  return std::nullopt;
}

/// Takes a number and one of two letters, of which the second makes it negative, from the front of `text`.
std::optional<double> take_bearing(std::string_view& text, std::string_view letters) {
  const std::size_t first = std::min(text.find_first_not_of(" \t,/"), text.size());
  const std::size_t end = std::min(text.find_first_not_of("0123456789.", first), text.size());
  const std::size_t letter = text.find_first_not_of(' ', end);
  const std::string digits(text.substr(first, end - first));
  if (letter == std::string_view::npos || letters.find(text[letter]) == std::string_view::npos ||
      !parse_number(digits)) {
    return std::nullopt;
  }
  const double sign = text[letter] == letters[0] ? 1 : -1;
  text.remove_prefix(letter + 1);
  return sign * std::strtod(digits.c_str(), nullptr);
}

Location map_location(double north, double east, const std::string& source) {
  const double x = (east + kMapEdge) * kMetresPerMapUnit;
  const double y = (north + kMapEdge) * kMetresPerMapUnit;
  constexpr auto kCell = static_cast<double>(kLandCellSize);
  if (std::min(x, y) < 0 || std::max(x, y) >= kMapCells * kCell) {
    throw InputError("", source, "those coordinates are off the map, which runs from 101.9S and W to 102.0N and E");
  }
  const CellId cell = land_cell_id({static_cast<int>(x / kCell), static_cast<int>(y / kCell)});
  const auto local = [](double metres) {
    return static_cast<float>(std::fmod(metres, static_cast<double>(kLandblockSize)));
  };
  return {.position = {cell, {local(x), local(y), 0}}, .has_height = false};
}

std::optional<Location> find_map_location(std::string_view text, const std::string& source) {
  constexpr std::string_view kNumber = "0123456789.";
  std::size_t at = text.find_first_of(kNumber);
  for (; at != std::string_view::npos; at = text.find_first_of(kNumber, text.find_first_not_of(kNumber, at))) {
    std::string_view rest = text.substr(at);
    const bool signed_already = at > 0 && text[at - 1] == '-';
    const std::optional<double> north = signed_already ? std::nullopt : take_bearing(rest, "ns");
    if (const std::optional<double> east = north ? take_bearing(rest, "ew") : std::nullopt) {
      return map_location(*north, *east, source);
    }
  }
  return std::nullopt;
}

std::string six_decimals(std::initializer_list<float> values) {
  std::string text;
  for (const float value : values) {
    std::array<char, 64> digits{};
    // A to_chars with a precision would add 100 kB of tables to the page's WebAssembly.
    std::snprintf(digits.data(), digits.size(), "%.6f", static_cast<double>(value + 0.0F));
    text.append(text.empty() ? "" : " ").append(digits.data());
  }
  return text;
}

std::string bearing_text(int cell, std::string_view letters) {
  const int tenths = std::abs(cell - kOriginCell);
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + letters[cell < kOriginCell ? 1 : 0];
}

}  // namespace

Vec3 Location::facing() const { return {-2 * rotation.w * rotation.z, 1 - 2 * rotation.z * rotation.z, 0}; }

Location parse_location(std::string_view text, const std::string& source) {
  if (text.size() > kLongestText) {
    throw InputError("", source, "the text is longer than " + std::to_string(kLongestText) + " bytes");
  }
  const std::string lower = lower_case(text);
  if (const std::optional<Location> location = find_cell_location(lower, source)) {
    return *location;
  }
  if (const std::optional<Location> location = find_map_location(lower, source)) {
    return *location;
  }
  throw InputError("", source,
                   in_quotes(text) + " is not a location: give a cell and a position, as in 0xA9B40019 [84 7.1 94], " +
                       "or map coordinates, as in 42.1N, 33.6E");
}

Position locate(const Location& location, const World& world, const std::string& source) {
  Position position = location.position;
  if (world.landblock(landblock_of(position.cell)) == nullptr) {
    throw InputError("", source, "the world has no landblock " + hex_text(landblock_of(position.cell), 4));
  }
  const Cell* cell = world.cell(position.cell);
  if (cell == nullptr) {
    throw InputError("", source, "the world has no interior cell " + hex_text(position.cell));
  }
  if (const LandCell* land = cell->as_land(); land != nullptr && !location.has_height) {
    const auto under = static_cast<std::size_t>(std::max(land->terrain.triangle_under(position.origin), 0));
    const Plane& ground = land->terrain.triangles()[under].plane;
    position.origin.z += kRestingGap - distance(ground, position.origin) / ground.normal.z;
  }
  return position;
}

std::string teleloc_text(const Position& position, Quaternion rotation) {
  const Vec3 at = position.origin;
  return "@teleloc " + hex_text(position.cell) + " [" + six_decimals({at.x, at.y, at.z}) + "] " +
         six_decimals({rotation.w, rotation.x, rotation.y, rotation.z});
}

std::optional<std::string> map_coordinates_text(const Position& position) {
  const std::optional<Position> outdoors = adjust_to_outside(position);
  if (!outdoors) {
    return std::nullopt;
  }
  const MapCell at = map_cell_of(outdoors->cell);
  return bearing_text(at.y, "NS") + ", " + bearing_text(at.x, "EW");
}

}  // namespace footfall
