#pragma once

#include <optional>

#include "pitch.hpp"
#include "region_records.hpp"

// Trees and rocks are listed nowhere: each landblock's are worked out from its corners. This follows ACE, but for
// the rule `pitch`.
// Retail: CLandBlock::get_land_scenes.

namespace footfall::dat {

/// One terrain corner, round which a Scene's templates are scattered.
class SceneryCorner {
 public:
  /// `landblock` has its heights and its buildings, and must outlive this, as must `terrain`.
  SceneryCorner(const LandblockDescription& landblock, const TerrainRecord& terrain, int column, int row,
                Pitch pitch = Pitch::own);

  /// Which of `count` Scenes stands here.
  [[nodiscard]] std::size_t pick_scene(std::size_t count) const;

  /// Where template number `k` of that Scene stands. Nothing if it is not drawn, or lands outside the landblock, on a
  /// road, in a building's square or on the wrong slope.
  [[nodiscard]] std::optional<PlacedModel> place(const SceneTemplate& item, std::uint32_t k) const;

 private:
  [[nodiscard]] double random(std::uint32_t salt) const;
  [[nodiscard]] Vec3 spot(const SceneTemplate& item, std::uint32_t k) const;
  [[nodiscard]] Quaternion rotation(const SceneTemplate& item, std::uint32_t k, Vec3 ground_normal) const;
  [[nodiscard]] float scale(const SceneTemplate& item, std::uint32_t k) const;

  const LandblockDescription& landblock_;
  const TerrainRecord& terrain_;
  Pitch pitch_;
  Vec3 origin_;
  /// On the whole map.
  std::uint32_t x_;
  std::uint32_t y_;
};

/// A template's base rotation, turned to `heading` radians clockwise from north. The client keeps the rise of its nose.
/// ACE adds that of its side, and makes both a turn about Y. Retail: Frame::set_heading, 0x00535e40.
Quaternion with_heading(Quaternion base, double heading, Pitch pitch);

/// Whether each circle of a model's footprint, unscaled, lies within the landblock.
bool fits_landblock(const Pose& pose, std::span<const Sphere> footprint);

bool is_in_landblock(Vec3 point);

/// The rotation that does `second` after `first`.
Quaternion turned(Quaternion first, Quaternion second);

}  // namespace footfall::dat
