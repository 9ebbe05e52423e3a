#include "row_words.hpp"

#include <algorithm>
#include <bit>

namespace footfall {
namespace {

constexpr std::uint32_t kContact = 1;
constexpr std::uint32_t kWalkable = 2;
constexpr std::uint32_t kSliding = 4;
constexpr std::uint32_t kHasPlane = 8;
/// The keys that a row lacks are in the second byte, which is zero for a whole row.
constexpr unsigned kLacksShift = 8;
constexpr std::uint32_t kAllFlags = 15U | (std::uint32_t{kAllRowKeys} << kLacksShift);
constexpr std::size_t kFirstNumber = 3;

/// Adding zero turns a negative zero positive, and changes nothing else.
std::uint32_t word(float value) { return std::bit_cast<std::uint32_t>(value + 0.0F); }

float number(std::uint32_t word) { return std::bit_cast<float>(word); }

}  // namespace

RowWords row_words(const TraceRow& row) {
  const std::uint32_t flags = (row.contact ? kContact : 0) | (row.walkable ? kWalkable : 0) |
                              (row.sliding ? kSliding : 0) | (row.plane ? kHasPlane : 0) |
                              (std::uint32_t{row.lacks} << kLacksShift);
  const Vec3 at = row.position.origin;
  const Plane plane = row.plane.value_or(Plane{});
  return {static_cast<std::uint32_t>(row.tick),
          row.position.cell,
          flags,
          word(at.x),
          word(at.y),
          word(at.z),
          word(row.velocity.x),
          word(row.velocity.y),
          word(row.velocity.z),
          word(plane.normal.x),
          word(plane.normal.y),
          word(plane.normal.z),
          word(plane.d)};
}

std::optional<TraceRow> row_from_words(const RowWords& words) {
  const std::uint32_t flags = words[2];
  const auto finite = [](std::uint32_t bits) { return std::isfinite(number(bits)); };
  if ((flags & ~kAllFlags) != 0 || !std::all_of(words.begin() + kFirstNumber, words.end(), finite)) {
    return std::nullopt;
  }
  const auto vector_at = [&](std::size_t i) {
    return Vec3{number(words[i]), number(words[i + 1]), number(words[i + 2])};
  };
  return TraceRow{
      .tick = words[0],
      .position = {words[1], vector_at(3)},
      .velocity = vector_at(6),
      .contact = (flags & kContact) != 0,
      .walkable = (flags & kWalkable) != 0,
      .sliding = (flags & kSliding) != 0,
      .plane = (flags & kHasPlane) != 0 ? std::optional(Plane{vector_at(9), number(words[12])}) : std::nullopt,
      .lacks = static_cast<RowKeys>(flags >> kLacksShift)};
}

}  // namespace footfall
