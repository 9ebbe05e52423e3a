#pragma once

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

#include "files.hpp"
#include "fixtures.hpp"
#include "recording/read_tracks.hpp"
#include "track/examine.hpp"

namespace footfall::tracks {

inline std::string recording_bytes(const std::string& name) {
  return cli::read_bytes(test::fixture("recordings/" + name));
}
inline TrackFile recording(const std::string& name) { return read_tracks(recording_bytes(name), name); }

inline Grounds cottage(const Rules& rules = {}) {
  return {rules, Ground{cli::load_world(test::fixture("worlds/cottage.world.json"))}};
}

/// The message of the refusal, or empty.
inline std::string refusal_of(const std::string& bytes) {
  try {
    read_tracks(bytes, "file");
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

inline const Track& track_with_id(const TrackFile& file, std::uint32_t id) {
  return file.tracks.at(static_cast<std::size_t>(std::ranges::find(file.tracks, id, &Track::id) - file.tracks.begin()));
}

/// In the order of Leg.
inline std::vector<std::size_t> leg_counts(const TrackResult& result) {
  std::vector<std::size_t> counts(kLegNames.size());
  for (const Leg leg : result.legs) {
    ++counts.at(static_cast<std::size_t>(leg));
  }
  return counts;
}

}  // namespace footfall::tracks
