#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cell_id.hpp"

// Numbers as a sentence gives them. The same text on every platform.

namespace footfall {

/// With `decimals` places, from 0 to 6.
std::string fixed_text(float value, int decimals);
/// "2.00 m", "310 mm", "2.5 mm" or "0.02 mm".
std::string length_text(float metres);
/// "1 tick", "14 ticks".
std::string count_text(std::int64_t count, std::string_view noun);
/// "one tick", "three ticks", "14 ticks".
std::string spelled_count(std::int64_t count, std::string_view noun);
/// "once", "twice", "14 times".
std::string times_text(std::int64_t count);
/// The last four digits: "0171".
std::string short_cell_text(CellId cell);

}  // namespace footfall
