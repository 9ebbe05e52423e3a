#pragma once

#include <cstddef>
#include <cstdint>

namespace footfall {

/// A closed interval. No range holds NaN.
struct Range {
  float least;
  float most;

  [[nodiscard]] constexpr bool holds(float value) const { return value >= least && value <= most; }
};

/// What readers refuse. Tightening one would break saved files.
namespace limits {

/// A tinier mover makes the placement search run for minutes.
inline constexpr Range kMoverRadius{0.05F, 10.0F};
inline constexpr Range kStepHeight{0.0F, 10.0F};
inline constexpr Range kCoordinate{-10000.0F, 10000.0F};
inline constexpr Range kScale{0.01F, 100.0F};
inline constexpr Range kRotationLength{0.999F, 1.001F};
inline constexpr Range kTickLength{0.001F, 2.0F};
inline constexpr Range kSpeed{-1000.0F, 1000.0F};
inline constexpr Range kOffset{-1000.0F, 1000.0F};
inline constexpr Range kNormalLength{0.999F, 1.001F};
inline constexpr Range kPlaneD{-100000.0F, 100000.0F};
inline constexpr Range kHeading{-360.0F, 360.0F};
inline constexpr Range kBurden{0.0F, 10.0F};
inline constexpr Range kExtent{0.0F, 1.0F};
inline constexpr Range kCameraOffset{-100.0F, 100.0F};
inline constexpr std::size_t kBodies = 1000;
inline constexpr std::size_t kEvents = 100'000;
inline constexpr int kSkill = 100'000;
inline constexpr std::int64_t kFrames = 10'000'000;
inline constexpr std::int64_t kTicks = 10'000'000;
/// Over a whole world, objects may be registered in this many cells each, and this many more between them.
inline constexpr std::size_t kRegistrationsEach = 16;
inline constexpr std::size_t kSpareRegistrations = 2'000'000;
inline constexpr std::size_t kNesting = 512;
inline constexpr std::size_t kFileBytes = std::size_t{512} << 20U;
inline constexpr std::size_t kLinkBytes = std::size_t{16} << 20U;

}  // namespace limits
}  // namespace footfall
