#pragma once

#include <cstdint>

namespace footfall {

/// Where results are rounded to binary32: after every operation, or only where the client stores them.
enum class Arithmetic : std::uint8_t { single, wide };

}  // namespace footfall
