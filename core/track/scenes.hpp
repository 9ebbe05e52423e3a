#pragma once

#include <optional>
#include <vector>

#include "link.hpp"
#include "track/bystanders.hpp"
#include "track/examine.hpp"
#include "track/stretch.hpp"

// A few seconds of a recording as a scenario and its sides, which is what a link holds and what the page shows.

namespace footfall::tracks {

/// What a row that is made of a fix lacks.
inline constexpr RowKeys kOnlyPositions = kAllRowKeys & ~key_bit(RowKey::cell) & ~key_bit(RowKey::pos);

struct Scene {
  /// Its name is a question, and holds nothing of the file's own name.
  Scenario scenario;
  Side a;
  std::optional<Side> b;
  /// The tick to open on.
  std::int64_t tick = 0;
  /// The time of tick 0.
  double start = 0;
  /// Nothing for a scene that is of no track.
  const Track* track = nullptr;
  Stretch stretch;
  std::vector<Bystander> bystanders;
  /// The world lacks this place, so flat terrain stands in for it.
  bool is_flat = false;
  /// How far that terrain's landblocks are from the true ones, where those are at the edge of the map.
  Vec3 moved_by;

  /// A position of the recording as the scene has it.
  [[nodiscard]] Position placed(const Position& recorded) const;
};

/// Makes the scenes of one examined file. All that it is given must outlive it, and the file its scenes too.
class Scenes {
 public:
  Scenes(const TrackFile& file, const Examination& examined, Grounds& grounds)
      : file_(file), examined_(examined), grounds_(grounds) {}

  /// A correction has the client's and the server's last seconds as its sides. A blocked leg has its re-walk, and one
  /// that outruns the model has its keys, each against the leg as it was recorded.
  Scene of(const Finding& finding);
  /// What was recorded for a few seconds either side of a time. `track` is one that was examined.
  Scene around(std::size_t track, double time);
  /// The keys from the last fix by that time, played against what was recorded.
  Scene played_from(std::size_t track, double time);

 private:
  [[nodiscard]] Stretch stretch_around(std::size_t track, std::size_t fix, double before, double after) const;
  Scene staged(std::size_t track, Stretch stretch, std::int64_t ticks);
  void set_ground(Scene& scene, std::span<const Position> path);
  Scene as_recorded(std::size_t track, Stretch stretch, double until);
  Scene as_played(std::size_t track, Stretch stretch, std::int64_t ticks);
  Scene rewalked(const Finding& finding);

  const TrackFile& file_;
  const Examination& examined_;
  Grounds& grounds_;
};

Link link_to(const Scene& scene);

}  // namespace footfall::tracks
