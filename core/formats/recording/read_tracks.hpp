#pragma once

#include <string>
#include <string_view>

#include "byte_stream.hpp"
#include "track_file.hpp"

namespace footfall::tracks {

/// Reads a packet capture, a message list or a position log, whichever its content shows it to be, as a stream. Throws
/// an InputError, which quotes nothing of the file, if it is none of those or has no fix.
TrackFile read_tracks(const ReadMore& read, const std::string& file);
TrackFile read_tracks(std::string_view bytes, const std::string& file);

/// Whether the first bytes of a file, or all of them, show one of those.
bool shows_tracks(std::string_view head);

/// The same for the two that hold the game's own messages.
bool shows_game_traffic(std::string_view head);

/// For an archive, such as a zip: what it is, and what to do. Otherwise empty.
std::string why_packed(std::string_view head);

/// The same for any file that users take for a recording but that Footfall does not read as one, such as a bot's route.
std::string why_no_tracks(std::string_view head);

}  // namespace footfall::tracks
