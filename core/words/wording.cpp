#include "wording.hpp"

#include <array>
#include <cmath>

#include "text.hpp"

namespace footfall {

std::string fixed_text(float value, int decimals) {
  if (!(std::abs(value) < 1e9F)) {
    return number_text(value);
  }
  const auto places = static_cast<std::size_t>(decimals);
  constexpr std::array<double, 7> kScales{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
  const auto units = static_cast<std::int64_t>(std::round(std::abs(static_cast<double>(value)) * kScales.at(places)));
  std::string digits = std::to_string(units);
  if (digits.size() <= places) {
    digits.insert(0, places + 1 - digits.size(), '0');
  }
  if (places > 0) {
    digits.insert(digits.size() - places, ".");
  }
  return value < 0 && units != 0 ? "-" + digits : digits;
}

std::string length_text(float metres) {
  const float size = std::abs(metres);
  if (size >= 0.9995F) {
    return fixed_text(metres, 2) + " m";
  }
  // From 1 to 10 mm, a second figure unless it is a zero.
  if (const std::string tenths = fixed_text(metres * 1000.0F, 1); size >= 0.00095F && size < 0.00995F) {
    return (tenths.ends_with(".0") ? tenths.substr(0, tenths.size() - 2) : tenths) + " mm";
  }
  // Under 1 mm, as many places as show one figure.
  int decimals = 0;
  float shown = size * 1000.0F;
  while (shown > 0 && shown < 0.95F && decimals < 6) {
    shown *= 10.0F;
    ++decimals;
  }
  return (shown < 0.5F ? "0" : fixed_text(metres * 1000.0F, decimals)) + " mm";
}

std::string count_text(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string spelled_count(std::int64_t count, std::string_view noun) {
  constexpr std::array kWords{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
  const std::string text = count_text(count, noun);
  return count >= 0 && count < std::ssize(kWords) ? kWords[static_cast<std::size_t>(count)] + text.substr(1) : text;
}

std::string times_text(std::int64_t count) {
  if (count == 1 || count == 2) {
    return count == 1 ? "once" : "twice";
  }
  return spelled_count(count, "time");
}

std::string short_cell_text(CellId cell) { return hex_text(index_of(cell), 4).substr(2); }

}  // namespace footfall
