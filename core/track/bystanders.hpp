#pragma once

#include <span>
#include <vector>

#include "recording/track_file.hpp"

namespace footfall::tracks {

/// Something else that a recording has near a track.
struct Bystander {
  const Track* track = nullptr;
  /// Where it was last seen by the end of the time in question, and how far that is from the path.
  Position position;
  float distance = 0;
  /// A scene has it among its bodies, and not only as a marker.
  bool has_body = false;
};

/// Those that are within `reach` of a point of `path`, and on the same storey, at some time from `from` to `to`. The
/// nearest is first. Missiles, and the track's own object, are left out.
std::vector<Bystander> bystanders(const TrackFile& file, const Track& of, std::span<const Position> path, double from,
                                  double to, float reach);

}  // namespace footfall::tracks
