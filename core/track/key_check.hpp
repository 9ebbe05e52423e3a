#pragma once

#include <optional>

#include "recording/track_file.hpp"
#include "simulation.hpp"
#include "track/grounds.hpp"

// Plays a steady leg's keys, and sees whether the path passes the leg's second fix.

namespace footfall::tracks {

struct KeyCheck {
  static constexpr float kMostMiss = 0.25F;

  /// The least level distance from the fix to the part of the path that is near it in time.
  float miss = 0;
  /// How far from the first fix, level, the second is; and the path is, at the same time.
  float recorded = 0;
  float modelled = 0;
  /// It was played on flat terrain, for want of its own ground.
  bool on_flat = false;

  [[nodiscard]] bool agrees() const { return miss <= kMostMiss; }
  [[nodiscard]] bool outruns() const { return !agrees() && recorded > modelled; }
};

/// For how many ticks a leg's keys are played.
std::int64_t key_check_ticks(const Fix& from, const Fix& to);

class KeyChecker {
 public:
  explicit KeyChecker(Grounds& grounds);

  /// Nothing for a leg that is long, has no key that moves the mover or no run rate, or is neither in the world nor
  /// level.
  std::optional<KeyCheck> check(const Track& track, std::size_t leg);

  /// A character that stands in the middle of flat terrain.
  Simulation& on_flat(const Character& character, float heading);

 private:
  Simulation* in_world(const Fix& from, const Fix& to, const Character& character);

  Grounds& grounds_;
  Simulation flat_;
  /// What `real_` plays in.
  std::shared_ptr<const World> world_;
  std::optional<Simulation> real_;
};

}  // namespace footfall::tracks
