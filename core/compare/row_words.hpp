#pragma once

#include <array>
#include <cstddef>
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

/// A row's added keys as words: flags, rotation, heading and power. The flags count its quanta, but do not hold them.
using AddedWords = std::array<std::uint32_t, 7>;

AddedWords added_words(const AddedKeys& keys);
/// Its quanta are all 0, for the caller to fill in. Nothing if a number is not finite or a flag is unknown, or if there
/// would be more than `most_quanta`.
std::optional<AddedKeys> added_from_words(const AddedWords& words, std::size_t most_quanta);

}  // namespace footfall
