#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "trace.hpp"

namespace footfall {

/// A row as 32-bit words: tick, cell, flags, position, velocity and plane, with both zeros alike. Hashes and links are
/// made of these, so the layout can never change.
using RowWords = std::array<std::uint32_t, 13>;

RowWords row_words(const TraceRow& row);
/// Nothing if a number is not finite or a flag is unknown.
std::optional<TraceRow> row_from_words(const RowWords& words);

}  // namespace footfall
