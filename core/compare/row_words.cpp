#include "row_words.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>
#include <vector>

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

constexpr std::uint32_t kHasRotation = 1;
constexpr std::uint32_t kHasHeading = 2;
constexpr std::uint32_t kHasPower = 4;
/// Above those are two fields that are 0 for an absent key: the jump's state plus 1, and the count of quanta plus 1.
constexpr unsigned kJumpShift = 3;
constexpr std::uint32_t kJumpMask = 31;
constexpr unsigned kQuantaShift = 8;

/// Adding zero turns a negative zero positive, and changes nothing else.
std::uint32_t word(float value) { return std::bit_cast<std::uint32_t>(value + 0.0F); }

float number(std::uint32_t word) { return std::bit_cast<float>(word); }

bool is_finite_word(std::uint32_t word) { return std::isfinite(number(word)); }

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
  if ((flags & ~kAllFlags) != 0 || !std::all_of(words.begin() + kFirstNumber, words.end(), is_finite_word)) {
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

AddedWords added_words(const AddedKeys& keys) {
  const std::uint32_t jump = keys.jump ? static_cast<std::uint32_t>(*keys.jump) + 1 : 0;
  const std::uint32_t quanta = keys.quanta ? static_cast<std::uint32_t>(keys.quanta->size()) + 1 : 0;
  const std::uint32_t flags = (keys.rotation ? kHasRotation : 0) | (keys.heading ? kHasHeading : 0) |
                              (keys.power ? kHasPower : 0) | (jump << kJumpShift) | (quanta << kQuantaShift);
  const auto [w, x, y, z] = keys.rotation.value_or(Quaternion{0, 0, 0, 0});
  return {flags, word(w), word(x), word(y), word(z), word(keys.heading.value_or(0)), word(keys.power.value_or(0))};
}

std::optional<AddedKeys> added_from_words(const AddedWords& words, std::size_t most_quanta) {
  const std::uint32_t flags = words[0];
  const std::uint32_t jump = (flags >> kJumpShift) & kJumpMask;
  const std::uint32_t quanta = flags >> kQuantaShift;
  if (jump > kJumpStateNames.size() || quanta > most_quanta + 1 ||
      !std::all_of(words.begin() + 1, words.end(), is_finite_word)) {
    return std::nullopt;
  }
  const auto given = [](std::uint32_t present, auto value) {
    return present != 0 ? std::optional(std::move(value)) : std::nullopt;
  };
  return AddedKeys{
      given(flags & kHasRotation, Quaternion{number(words[1]), number(words[2]), number(words[3]), number(words[4])}),
      given(flags & kHasHeading, number(words[5])), given(flags & kHasPower, number(words[6])),
      given(jump, static_cast<JumpState>(std::max(jump, 1U) - 1)),
      given(quanta, std::vector<float>(std::max(quanta, 1U) - 1))};
}

}  // namespace footfall
