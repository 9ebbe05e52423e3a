#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hunt/hunt.hpp"

namespace footfall {

inline constexpr std::string_view kHuntFormat = "footfall.hunt/1";

struct WrittenFinding {
  Finding finding;
  /// Its scenario's name in the hunt's folder.
  std::string file;
  std::string verdict;
  std::string url;
};

struct HuntReport {
  std::vector<Rules> sides;
  std::int64_t seed = 0;
  std::int64_t walks = 0;
  std::int64_t unplaced = 0;
  std::vector<WrittenFinding> findings;
  /// Hunt::left_out.
  std::string left_out;
  bool by_keys = false;
  /// How many of each were made besides the walks, if they were asked for.
  std::optional<std::int64_t> door_walks = std::nullopt;
  std::optional<std::int64_t> shots = std::nullopt;
};

std::string hunt_text(const HuntReport& report);
std::string hunt_json(const HuntReport& report);
std::string hunt_markdown(const HuntReport& report);

}  // namespace footfall
