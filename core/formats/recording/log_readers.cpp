#include "log_readers.hpp"

#include <cmath>

namespace footfall::tracks {

void note_bad_line(Tally& tally, const LogLine& line) {
  if (line.is_unended) {
    tally.cut = "The file ends within line " + std::to_string(line.number) + ". What came before that was kept.";
  } else {
    tally.add_bad_line(line.number);
  }
}

double LogClock::seconds(double given) {
  constexpr double kLongestUptime = 1e7;
  zero_ = zero_.value_or(std::abs(given) > kLongestUptime ? given : 0);
  return given - *zero_;
}

}  // namespace footfall::tracks
