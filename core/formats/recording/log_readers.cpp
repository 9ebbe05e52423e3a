#include "log_readers.hpp"

#include <cmath>
#include <cstdlib>

namespace footfall::tracks {

void note_bad_line(Tally& tally, const LogLine& line) {
  if (line.is_unended) {
    tally.cut = "The file ends within line " + std::to_string(line.number) + ". What came before that was kept.";
  } else {
    tally.add_bad_line(line.number);
  }
}

std::optional<double> parse_double(std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  const double value = std::strtod(terminated.c_str(), &end);
  return text.empty() || end != terminated.c_str() + terminated.size() ? std::nullopt : std::optional(value);
}

double LogClock::seconds(double given) {
  constexpr double kLongestUptime = 1e7;
  zero_ = zero_.value_or(std::abs(given) > kLongestUptime ? given : 0);
  return given - *zero_;
}

}  // namespace footfall::tracks
