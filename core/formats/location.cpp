#include "location.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "ground.hpp"
#include "human_size.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"
#include "mover.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// The column and row of the land cell at 0.0N, 0.0E.
constexpr int kOriginCell = 1019;

/// The heights between which the vertical line through a point is inside a room. They are reversed if it misses.
Range heights_inside(const InteriorCell& room, Vec3 point) {
  const Vec3 foot = room.frame.to_inner({point.x, point.y, 0});
  Range inside = limits::kCoordinate;
  for (const Plane& plane : room.hull) {
    const float rise = room.frame.rotate_out(plane.normal).z;
    const float depth = distance(plane, foot);
    if (rise > kEpsilon) {
      inside.least = std::max(inside.least, -depth / rise);
    } else if (rise < -kEpsilon) {
      inside.most = std::min(inside.most, -depth / rise);
    } else if (depth < 0) {
      return {1, 0};
    }
  }
  return inside;
}

/// A building's shell is solid, so a mover that is put outdoors within one has no room. With no height given, a floor
/// that is raised above the terrain counts too, if a human could not stand under it.
void move_into_room(Location& location, const Landblock& block) {
  Vec3& feet = location.position.origin;
  const float center = feet.z + Mover{}.foot().center.z;
  const float reach = location.has_height ? center : feet.z + kHeadroom;
  const InteriorCell* lowest = nullptr;
  float floor = reach;
  for (const InteriorCell& room : block.interior) {
    const Range inside = heights_inside(room, feet);
    if (inside.least < floor && inside.most > std::max(center, inside.least)) {
      lowest = &room;
      floor = inside.least;
    }
  }
  if (lowest != nullptr) {
    feet.z = location.has_height ? feet.z : std::max(feet.z, floor + kRestingGap);
    location.position.cell = lowest->id;
    location.warnings.push_back("The point is inside the room " + hex_text(lowest->id) + ", so that cell was taken.");
  }
}

std::string six_decimals(std::initializer_list<float> values) {
  std::string text;
  for (const float value : values) {
    std::array<char, 64> digits{};
    // A to_chars with a precision would add 100 kB of tables to the page's WebAssembly.
    std::snprintf(digits.data(), digits.size(), "%.6f", static_cast<double>(value + 0.0F));
    text.append(text.empty() ? "" : " ").append(digits.data());
  }
  return text;
}

std::string bearing_text(int cell, std::string_view letters) {
  const int tenths = std::abs(cell - kOriginCell);
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + letters[cell < kOriginCell ? 1 : 0];
}

}  // namespace

Vec3 Location::facing() const { return {-2 * rotation.w * rotation.z, 1 - 2 * rotation.z * rotation.z, 0}; }

Location settle_location(Location location, const World& world, const std::string& source) {
  Position& position = location.position;
  const Landblock* block = world.landblock(landblock_of(position.cell));
  if (block == nullptr) {
    throw InputError("", source, "the world has no landblock " + hex_text(landblock_of(position.cell), 4));
  }
  if (world.cell(position.cell) == nullptr) {
    throw InputError("", source, "the world has no interior cell " + hex_text(position.cell));
  }
  if (is_interior(position.cell)) {
    return location;
  }
  const std::optional<GroundPoint> ground = ground_under(world, position);
  if (!location.has_height) {
    position.origin.z = (ground ? ground->point.z : 0) + kRestingGap;
  }
  move_into_room(location, *block);
  location.has_height = true;
  if (!location.from_map || is_interior(position.cell)) {
    return location;
  }
  if (!ground) {
    location.warnings.emplace_back("This landblock has no terrain, and map coordinates cannot name a dungeon's room.");
  } else if (const float depth = ground->point.z - position.origin.z; depth > 1) {
    location.warnings.push_back("The height is " + length_text(depth) +
                                " below the terrain. It may be in map units and not metres, or be of a dungeon.");
  }
  return location;
}

Position locate(const Location& location, const World& world, const std::string& source) {
  return settle_location(location, world, source).position;
}

std::string teleloc_text(const Position& position, Quaternion rotation) {
  const Vec3 at = position.origin;
  return "@teleloc " + hex_text(position.cell) + " [" + six_decimals({at.x, at.y, at.z}) + "] " +
         six_decimals({rotation.w, rotation.x, rotation.y, rotation.z});
}

std::optional<std::string> map_coordinates_text(const Position& position) {
  const std::optional<Position> outdoors = adjust_to_outside(position);
  if (!outdoors) {
    return std::nullopt;
  }
  const MapCell at = map_cell_of(outdoors->cell);
  return bearing_text(at.y, "NS") + ", " + bearing_text(at.x, "EW");
}

}  // namespace footfall
