#include "track/bystanders.hpp"

#include <algorithm>
#include <cmath>

namespace footfall::tracks {
namespace {

bool is_about(const Track& track, double from, double to) {
  if (!track.thing) {
    return track.fixes.front().time <= to && track.fixes.back().time >= from;
  }
  const Thing& thing = *track.thing;
  return thing.kind != Thing::Kind::missile && (thing.state_at(from) || thing.state_at(to));
}

}  // namespace

std::vector<Bystander> bystanders(const TrackFile& file, const Track& of, std::span<const Position> path, double from,
                                  double to, float reach) {
  constexpr float kStorey = 4;
  std::vector<Bystander> found;
  const Track* same = of.as_served ? &file.tracks[*of.as_served] : nullptr;
  for (const Track& track : file.tracks) {
    if (&track == &of || &track == same || track.client != of.client || track.source == Track::Source::client ||
        !is_about(track, from, to)) {
      continue;
    }
    Bystander one{&track, track.fixes[track.fixes.index_at(to)].position, INFINITY};
    for (const Position& point : path) {
      const Vec3 offset = offset_between(point, one.position);
      one.distance = std::abs(offset.z) <= kStorey ? std::min(one.distance, length(offset)) : one.distance;
    }
    if (one.distance <= reach) {
      found.push_back(one);
    }
  }
  std::ranges::stable_sort(found, {}, &Bystander::distance);
  return found;
}

}  // namespace footfall::tracks
