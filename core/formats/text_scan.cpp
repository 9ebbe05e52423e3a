#include "text_scan.hpp"

#include <algorithm>

#include "input_limits.hpp"
#include "text.hpp"

namespace footfall {

void for_each_line(std::string_view text, const std::function<void(std::string_view, std::size_t)>& visit) {
  std::size_t number = 0;
  while (!text.empty()) {
    const std::size_t size = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = trimmed(text.substr(0, size));
    text.remove_prefix(std::min(text.size(), size + (text.substr(size).starts_with("\r\n") ? 2 : 1)));
    ++number;
    if (!line.empty()) {
      visit(line, number);
    }
  }
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const std::size_t end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

std::string_view take_field(std::string_view& line, std::string_view key) {
  const std::size_t at = line.find(key);
  if (at == std::string_view::npos) {
    return {};
  }
  line = trimmed(line.substr(at + key.size()));
  const bool bracketed = line.starts_with('(');
  const std::size_t end = line.find_first_of(bracketed ? ")" : " \t");
  if (bracketed && end == std::string_view::npos) {
    return {};
  }
  const std::string_view value = bracketed ? line.substr(1, end - 1) : line.substr(0, end);
  line.remove_prefix(std::min(end, line.size()));
  return value;
}

std::optional<Vec3> parse_point(std::string_view text) {
  constexpr std::size_t kLongestPoint = 256;
  const std::vector<std::string_view> words = split_words(text.substr(0, kLongestPoint), ", ");
  if (words.size() != 3) {
    return std::nullopt;
  }
  const std::optional<float> x = parse_number(words[0]);
  const std::optional<float> y = parse_number(words[1]);
  const std::optional<float> z = parse_number(words[2]);
  if (!x || !y || !z || !within_coordinate_limits({*x, *y, *z})) {
    return std::nullopt;
  }
  return Vec3{*x, *y, *z};
}

bool within_coordinate_limits(Vec3 point) {
  return limits::kCoordinate.holds(point.x) && limits::kCoordinate.holds(point.y) && limits::kCoordinate.holds(point.z);
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace footfall
