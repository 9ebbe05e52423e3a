#include "scenery.hpp"

#include <algorithm>
#include <cmath>

#include "elementary.hpp"
#include "orientation.hpp"
#include "terrain.hpp"

namespace footfall::dat {
namespace {

constexpr float kRoadWidth = 5;
constexpr std::uint32_t kFrequencySalt = 23399;
constexpr std::uint32_t kSpreadXSalt = 45773;
constexpr std::uint32_t kSpreadYSalt = 72719;
constexpr std::uint32_t kTurnSalt = 63127;
constexpr std::uint32_t kScaleSalt = 32593;

/// From 0 to just under 1. The game's constant is not quite 2⁻³².
double fraction(std::uint32_t hash) { return hash * 2.3283064e-10; }

/// The term that all the scenery hashes share.
std::uint32_t mix(std::uint32_t x, std::uint32_t y) { return 1813693831U * y - 1109124029U * x; }

/// A land cell's column and row within its landblock.
MapCell square_of(Vec3 point) {
  return {static_cast<int>(point.x / kLandCellSize), static_cast<int>(point.y / kLandCellSize)};
}

/// Retail: CLandBlock::on_road.
bool is_on_road(const TerrainRecord& terrain, Vec3 point) {
  const auto [column, row] = square_of(point);
  const auto road = [&terrain](int x, int y) {
    return terrain.corners[static_cast<std::size_t>(x)][static_cast<std::size_t>(y)].road;
  };
  const bool sw = road(column, row);
  const bool se = road(column + 1, row);
  const bool nw = road(column, row + 1);
  const bool ne = road(column + 1, row + 1);
  // How far the point is from each side of its square.
  const float west = point.x - kLandCellSize * static_cast<float>(column);
  const float south = point.y - kLandCellSize * static_cast<float>(row);
  const float east = kLandCellSize - west;
  const float north = kLandCellSize - south;
  const auto near = [](bool is_road, float gap) { return is_road && gap < kRoadWidth; };

  if (sw && se && nw && ne) {
    return true;
  }
  if ((sw || ne) && (se || nw)) {
    return near(sw && nw, west) || near(se && ne, east) || near(sw && se, south) || near(nw && ne, north);
  }
  if ((sw && ne) || (nw && se)) {
    return near(sw, std::abs(west - south)) || near(nw, std::abs(west - north));
  }
  return near(sw, west + south) || near(se, east + south) || near(nw, west + north) || near(ne, east + north);
}

bool shares_square_with_building(const LandblockDescription& landblock, Vec3 point) {
  const MapCell square = square_of(point);
  return std::any_of(landblock.buildings.begin(), landblock.buildings.end(), [&](const BuildingDescription& building) {
    const MapCell other = square_of(building.position);
    return other.x == square.x && other.y == square.y;
  });
}

std::optional<TerrainPatch::Underfoot> ground_under(const LandblockDescription& landblock, Vec3 point) {
  const MapCell first = map_cell_of(cell_id(landblock.id, 1));
  const MapCell square = square_of(point);
  return TerrainPatch(landblock, {first.x + square.x, first.y + square.y}).ground_under(point);
}

}  // namespace

Quaternion with_heading(Quaternion base, double heading, Pitch pitch) {
  const auto cosine = [](double angle) { return static_cast<float>(elementary::cos(angle / 2)); };
  const auto sine = [](double angle) { return static_cast<float>(elementary::sin(angle / 2)); };
  const auto angle_of = [](float rise) { return elementary::atan2(static_cast<double>(rise), 1); };
  const Quaternion upright{cosine(heading), 0, 0, -sine(heading)};
  const Frame frame({}, base);
  const float side = frame.rotate_out({1, 0, 0}).z;
  const float nose = frame.rotate_out({0, 1, 0}).z;
  if ((side == 0 && nose == 0) || !std::isfinite(side + nose)) {
    return upright;
  }
  if (pitch == Pitch::own) {
    return pitched(-heading, angle_of(nose), pitch, Arithmetic::single);
  }
  const double lean = angle_of(side + nose);
  return lean == 0 ? upright : turned(upright, {cosine(lean), 0, sine(lean), 0});
}

SceneryCorner::SceneryCorner(const LandblockDescription& landblock, const TerrainRecord& terrain, int column, int row,
                             Pitch pitch)
    : landblock_(landblock),
      terrain_(terrain),
      pitch_(pitch),
      origin_{kLandCellSize * static_cast<float>(column), kLandCellSize * static_cast<float>(row), 0},
      x_(static_cast<std::uint32_t>(map_cell_of(cell_id(landblock.id, 1)).x + column)),
      y_(static_cast<std::uint32_t>(map_cell_of(cell_id(landblock.id, 1)).y + row)) {}

std::size_t SceneryCorner::pick_scene(std::size_t count) const {
  const double pick = fraction(712977289U * x_ * y_ + mix(x_, y_) + 2139937281U);
  return static_cast<std::size_t>(static_cast<double>(count) * pick);
}

std::optional<PlacedModel> SceneryCorner::place(const SceneTemplate& item, std::uint32_t k) const {
  if (item.spawned_by_server || !(random(kFrequencySalt + k) < static_cast<double>(item.frequency))) {
    return std::nullopt;
  }
  Vec3 point = spot(item, k);
  if (!is_in_landblock(point) || is_on_road(terrain_, point) || shares_square_with_building(landblock_, point)) {
    return std::nullopt;
  }
  const std::optional<TerrainPatch::Underfoot> ground = ground_under(landblock_, point);
  if (!ground || !item.flatness.holds(ground->normal.z)) {
    return std::nullopt;
  }
  point.z = ground->rise;
  return PlacedModel{item.base.model, {point, rotation(item, k, ground->normal)}, scale(item, k)};
}

double SceneryCorner::random(std::uint32_t salt) const {
  return fraction(mix(x_, y_) - salt * (1360117743U * x_ * y_ + 1888038839U));
}

Vec3 SceneryCorner::spot(const SceneTemplate& item, std::uint32_t k) const {
  const auto scattered = [&](float base, float spread, std::uint32_t salt) {
    const double moved = random(salt + k) * static_cast<double>(spread) + static_cast<double>(base);
    return spread > 0 ? static_cast<float>(moved) : base;
  };
  Vec3 offset{scattered(item.base.pose.origin.x, item.spread_x, kSpreadXSalt),
              scattered(item.base.pose.origin.y, item.spread_y, kSpreadYSalt), 0};
  const auto quarter_turns = static_cast<int>(4 * fraction(mix(x_, y_) - 1870387557U * x_ * y_ - 402451965U));
  for (int turn = 0; turn < quarter_turns; ++turn) {
    offset = {-offset.y, offset.x, 0};
  }
  return origin_ + offset;
}

Quaternion SceneryCorner::rotation(const SceneTemplate& item, std::uint32_t k, Vec3 ground_normal) const {
  constexpr float kMostTurn = 1e6;
  const Quaternion base = item.base.pose.rotation;
  if (item.faces_uphill) {
    const bool level = length_xy(ground_normal) < kEpsilon;
    const Vec3 uphill = -ground_normal;
    return with_heading(
        base, level ? 0 : elementary::atan2(static_cast<double>(uphill.x), static_cast<double>(uphill.y)), pitch_);
  }
  if (item.most_turn > 0) {
    const double degrees = random(kTurnSalt + k) * static_cast<double>(std::min(item.most_turn, kMostTurn));
    return with_heading(base, degrees * elementary::kRadiansPerDegree, pitch_);
  }
  return base;
}

float SceneryCorner::scale(const SceneTemplate& item, std::uint32_t k) const {
  const float ratio = item.scale.most / item.scale.least;
  const double exponent = random(kScaleSalt + k);
  if (ratio == 1 || exponent == 0 || !std::isnormal(ratio) || ratio < 0) {
    return item.scale.least;
  }
  return static_cast<float>(elementary::pow(static_cast<double>(ratio), exponent) *
                            static_cast<double>(item.scale.least));
}

bool fits_landblock(const Pose& pose, std::span<const Sphere> footprint) {
  const Frame frame(pose.origin, pose.rotation);
  return std::all_of(footprint.begin(), footprint.end(), [&](const Sphere& circle) {
    const Vec3 center = frame.to_outer(circle.center);
    return std::min(center.x, center.y) >= circle.radius &&
           std::max(center.x, center.y) < kLandblockSize - circle.radius;
  });
}

bool is_in_landblock(Vec3 point) {
  return point.x >= 0 && point.x < kLandblockSize && point.y >= 0 && point.y < kLandblockSize;
}

Quaternion turned(Quaternion first, Quaternion second) {
  const Vec3 a{second.x, second.y, second.z};
  const Vec3 b{first.x, first.y, first.z};
  const Vec3 axis = b * second.w + a * first.w + cross(a, b);
  return {second.w * first.w - dot(a, b), axis.x, axis.y, axis.z};
}

}  // namespace footfall::dat
