#pragma once

#include <cstddef>

/// What the reader of the game's data files refuses.
namespace footfall::dat::limits {

inline constexpr std::size_t kDirectoryDepth = 16;
inline constexpr std::size_t kRecordBytes = std::size_t{16} << 20U;
/// A tree must still fit the limit on JSON nesting when it is written into a world, a scenario or a link.
inline constexpr std::size_t kTreeDepth = 500;
/// Objects, cells, planes, corners and scenery templates in one import. A small file can name a large model many
/// times. Sixteen stab entries, which are small, count as one.
inline constexpr std::size_t kPieces = 1'000'000;
/// From any landblock, this reaches the whole map.
inline constexpr int kRadius = 254;

}  // namespace footfall::dat::limits
