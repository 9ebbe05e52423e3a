// Finding a location in the text that a player pasted.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "input_error.hpp"
#include "input_limits.hpp"
#include "location.hpp"
#include "text.hpp"
#include "text_scan.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr std::size_t kLongestText = 65'536;
/// A position and a rotation, with room to spare.
constexpr std::size_t kLongestNumbers = 256;
constexpr double kMetresPerMapUnit = 240;
/// The map's west and south edges are this far from its origin.
constexpr double kMapEdge = 101.95;
/// A point may be this far outside the land cell that it names, as it is for a frame while a mover crosses over.
constexpr float kCellSlack = 1;
constexpr std::string_view kSeparators = " \t\r\n[](),;:*\"'`=|";
constexpr std::string_view kDigits = "0123456789";

/// Of several places in one text, the one of the highest rank is meant.
enum class Rank : std::uint8_t { unknown_id, map, cell, teleloc };

struct Candidate {
  Rank rank{};
  Location location;
  /// Why it cannot be used, or empty.
  std::string fault;
};

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && kDigits.find(text[at]) != std::string_view::npos;
}

std::string_view after(std::string_view text, std::string_view skipped) {
  return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

std::string with_decimal_points(std::string_view text) {
  std::string changed(text);
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == ',' && is_digit_at(text, i - 1) && is_digit_at(text, i + 1)) {
      changed[i] = '.';
    }
  }
  return changed;
}

/// A web page or a chat client may have changed spaces to no-break spaces, and hyphens to minus signs.
std::string plain_lower_case(std::string_view text) {
  std::string plain = lower_case(text);
  for (const auto& [typeset, typed] : {std::pair("\xC2\xA0", " "), std::pair("\xE2\x88\x92", "-")}) {
    const std::string_view sought = typeset;
    for (std::size_t at = plain.find(sought); at != std::string::npos; at = plain.find(sought, at)) {
      plain.replace(at, sought.size(), typed);
    }
  }
  return plain;
}

std::optional<Position> map_position(double north, double east) {
  const double x = (east + kMapEdge) * kMetresPerMapUnit;
  const double y = (north + kMapEdge) * kMetresPerMapUnit;
  constexpr auto kCell = static_cast<double>(kLandCellSize);
  if (std::min(x, y) < 0 || std::max(x, y) >= kMapCells * kCell) {
    return std::nullopt;
  }
  const auto local = [](double metres) {
    return static_cast<float>(std::fmod(metres, static_cast<double>(kLandblockSize)));
  };
  return Position{land_cell_id({static_cast<int>(x / kCell), static_cast<int>(y / kCell)}), {local(x), local(y), 0}};
}

struct Numbers {
  std::vector<float> values;
  /// The text says where the position ends, by a bracket or by how it uses commas. So there must be just three.
  bool exact = false;
};

/// The numbers at the front of `text`, up to the first word that is not one. Where white space separates them, a comma
/// between two digits is a decimal point, as it is in much of the world.
Numbers leading_numbers(std::string_view text) {
  const std::string_view first = text.substr(0, text.find_first_of(" \t\r\n"));
  const bool is_comma_list = std::count(first.begin(), first.end() - (first.ends_with(',') ? 1 : 0), ',') >= 2;
  const std::string plain = is_comma_list ? std::string(text) : with_decimal_points(text);
  Numbers numbers;
  for (const std::string_view word : split_words(plain, kSeparators)) {
    const std::optional<float> number = word.starts_with("0x") ? std::nullopt : parse_number(word);
    if (!number) {
      break;
    }
    const auto end = static_cast<std::size_t>(word.data() - plain.data()) + word.size();
    numbers.values.push_back(*number);
    numbers.exact = is_comma_list || !plain.starts_with(text.substr(0, end));
  }
  return numbers;
}

/// Three numbers, or seven with a rotation, from the text after a cell's id.
Numbers numbers_after_id(std::string_view text) {
  text = after(text.substr(0, kLongestNumbers), " \t\r\n,;:*\"'`)]");
  if (!text.starts_with('[') && !text.starts_with('(')) {
    return leading_numbers(text);
  }
  const std::size_t close = std::min(text.find_first_of("])"), text.size());
  Numbers numbers{leading_numbers(after(text.substr(0, close), " \t[(")).values, true};
  const std::vector<float> turn = leading_numbers(after(text.substr(close), kSeparators)).values;
  if (numbers.values.size() == 3 && turn.size() >= 4) {
    numbers.values.insert(numbers.values.end(), turn.begin(), turn.begin() + 4);
  }
  return numbers;
}

/// Some tools print a camera's rotation, with its parts in another order.
void set_rotation(Location& location, Quaternion rotation) {
  const float size = std::sqrt(squared(rotation.w) + squared(rotation.z));
  if (std::max(std::abs(rotation.x), std::abs(rotation.y)) <= 0.001F && std::abs(size - 1) < 0.01F) {
    location.rotation = rotation;
    location.has_rotation = true;
  } else {
    location.tilt = rotation;
    location.warnings.emplace_back("The rotation, read as w x y z, is not an upright one, so it gives no heading.");
  }
}

bool fits_land_cell(const Position& position) {
  const MapCell at = map_cell_of(position.cell);
  const auto fits = [](float metres, int square) {
    return Range{-kCellSlack, kLandCellSize + kCellSlack}.holds(metres - static_cast<float>(square % kCellsPerSide) *
                                                                             kLandCellSize);
  };
  return fits(position.origin.x, at.x) && fits(position.origin.y, at.y);
}

/// Some lists of places give a cell with the map's coordinates, which look like metres.
bool is_in_map_units(const Position& position) {
  const auto falls_in_landblock = [&](float north, float east) {
    const std::optional<Position> on_map = map_position(static_cast<double>(north), static_cast<double>(east));
    return on_map && landblock_of(on_map->cell) == landblock_of(position.cell);
  };
  const Vec3 at = position.origin;
  return falls_in_landblock(at.x, at.y) || falls_in_landblock(at.y, at.x);
}

/// Gives an outdoor point the land cell that it is in. An id that ends in 0000 leaves that open.
void fit_land_cell(Candidate& found) {
  Position& position = found.location.position;
  const bool is_open = index_of(position.cell) == 0;
  if (is_interior(position.cell) || (!is_open && fits_land_cell(position))) {
    return;
  }
  const std::string misfit = "x and y are not in " + hex_text(position.cell);
  const std::optional<Position> under = adjust_to_outside({cell_id(landblock_of(position.cell), 1), position.origin});
  if (!is_open && is_in_map_units(position)) {
    found.fault = misfit + ", and seem to be in map units, not metres: write them as in 42.1N, 33.6E";
  } else if (!under) {
    found.fault = "the position is off the map";
  } else {
    if (!is_open) {
      found.location.warnings.push_back("The position's " + misfit + ", so " + hex_text(under->cell) +
                                        ", which holds them, was taken.");
    }
    position = *under;
  }
}

Candidate cell_candidate(CellId cell, const Numbers& numbers, Rank rank) {
  const std::vector<float>& values = numbers.values;
  if (!names_a_cell(index_of(cell) == 0 ? cell + 1 : cell)) {
    return {rank == Rank::teleloc ? rank : Rank::unknown_id,
            {},
            hex_text(cell) + " is not the id of a land cell or an interior cell"};
  }
  if (numbers.exact && values.size() != 3 && values.size() != 7) {
    return {rank,
            {},
            "this is not a location, since " + hex_text(cell) + " is followed by " + counted(values.size(), "number") +
                " and not three. Where spaces separate numbers, a comma between digits is a decimal point"};
  }
  Candidate found{rank, {.position = {cell, {values[0], values[1], values[2]}}}};
  if (!within_coordinate_limits(found.location.position.origin)) {
    return {rank, {}, "a coordinate is outside ±" + number_text(limits::kCoordinate.most)};
  }
  fit_land_cell(found);
  if (values.size() >= 7) {
    set_rotation(found.location, {values[3], values[4], values[5], values[6]});
  }
  return found;
}

void find_cells(std::string_view text, std::vector<Candidate>& found) {
  bool follows_command = false;
  for (const std::string_view word : split_words(text, kSeparators)) {
    // Without `0x`, a short run of digits is more likely a time or a coordinate.
    if (const std::optional<CellId> cell =
            word.starts_with("0x") || word.size() >= 7 ? parse_hex(word) : std::nullopt) {
      const auto start = static_cast<std::size_t>(word.data() - text.data());
      const bool is_fraction = start >= 2 && text[start - 1] == ',' && is_digit_at(text, start - 2) &&
                               word.find_first_not_of(kDigits) == std::string_view::npos;
      const Numbers numbers = numbers_after_id(text.substr(start + word.size()));
      if (!is_fraction && numbers.values.size() >= (numbers.exact ? 2U : 3U)) {
        found.push_back(cell_candidate(*cell, numbers, follows_command ? Rank::teleloc : Rank::cell));
      }
    }
    follows_command = word.ends_with("teleloc");
  }
}

/// Takes a number and one of `letters` from the front of `text`. The second letter makes it negative.
std::optional<double> take_measure(std::string_view& text, std::string_view letters) {
  const std::string_view rest = after(text, " \t,/").substr(0, kLongestNumbers);
  const std::size_t sign = letters == "z" && rest.starts_with('-') ? 1 : 0;
  const std::size_t end = std::min(rest.find_first_not_of("0123456789.,", sign), rest.size());
  const std::size_t letter = rest.find_first_not_of(' ', end);
  if (letter == std::string_view::npos || letters.find(rest[letter]) == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string digits = with_decimal_points(rest.substr(0, end));
  if (!parse_number(digits)) {
    return std::nullopt;
  }
  text = after(text, " \t,/").substr(letter + 1);
  return (rest[letter] == letters[0] ? 1 : -1) * std::strtod(digits.c_str(), nullptr);
}

Candidate map_candidate(double north, double east, std::optional<double> height) {
  const std::optional<Position> position = map_position(north, east);
  if (!position) {
    return {Rank::map, {}, "those coordinates are off the map, which runs from 101.9S and W to 102.0N and E"};
  }
  Candidate found{Rank::map, {.position = *position, .has_height = height.has_value(), .from_map = true}};
  found.location.position.origin.z = static_cast<float>(height.value_or(0));
  if (!within_coordinate_limits(found.location.position.origin)) {
    found.fault = "the height is outside ±" + number_text(limits::kCoordinate.most);
  }
  return found;
}

void find_map_coordinates(std::string_view text, std::vector<Candidate>& found) {
  constexpr std::string_view kNumber = "0123456789.";
  const auto is_signed = [&](std::size_t at) {
    const std::size_t before = text.substr(0, at).find_last_not_of("0123456789.,");
    return before != std::string_view::npos && text[before] == '-';
  };
  for (std::size_t at = text.find_first_of(kNumber); at != std::string_view::npos;) {
    std::string_view rest = text.substr(at);
    const std::optional<double> north = take_measure(rest, "ns");
    const std::optional<double> east = north && !is_signed(at) ? take_measure(rest, "ew") : std::nullopt;
    if (north && east) {
      found.push_back(map_candidate(*north, *east, take_measure(rest, "z")));
    }
    at = text.find_first_of(kNumber, east ? text.size() - rest.size() : text.find_first_not_of(kNumber, at));
  }
}

}  // namespace

Location parse_location(std::string_view text, const std::string& source) {
  if (text.size() > kLongestText) {
    throw InputError("", source, "the text is longer than " + std::to_string(kLongestText) + " bytes");
  }
  const std::string lower = plain_lower_case(text);
  std::vector<Candidate> found;
  find_cells(lower, found);
  find_map_coordinates(lower, found);
  if (found.empty()) {
    throw InputError("", source,
                     in_quotes(text) +
                         " is not a location: give a cell and a position, as in 0xA9B40019 [84 7.1 94], " +
                         "or map coordinates, as in 42.1N, 33.6E");
  }
  Candidate& best = *std::max_element(found.begin(), found.end(),
                                      [](const Candidate& a, const Candidate& b) { return a.rank < b.rank; });
  if (!best.fault.empty()) {
    throw InputError("", source, best.fault);
  }
  const auto equals =
      std::count_if(found.begin(), found.end(), [&](const Candidate& each) { return each.rank == best.rank; });
  if (equals > 1) {
    best.location.warnings.push_back("The text has " + spelled_count(equals, "place") + ", and the first was taken.");
  }
  return best.location;
}

}  // namespace footfall
