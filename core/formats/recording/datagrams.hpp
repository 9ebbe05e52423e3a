#pragma once

#include <functional>
#include <optional>
#include <string>

#include "byte_stream.hpp"
#include "track_file.hpp"

// The two containers of a packet capture, and the network's layers down to UDP.

namespace footfall::tracks {

/// An address times 65,536, plus a port. It only tells one party from another, and is never kept.
using Endpoint = std::uint64_t;

struct Datagram {
  /// Seconds since the file's first frame.
  double time = 0;
  Endpoint from = 0;
  Endpoint to = 0;
  std::string_view payload;
};

/// By a file's first four bytes.
std::optional<TrackFile::Format> capture_format(std::string_view head);

/// Visits each UDP datagram of a capture, up to its end or to where it is cut or damaged. Throws an InputError if its
/// frames are all of a kind that cannot be read.
void read_datagrams(ByteStream& stream, const std::string& file, Tally& tally,
                    const std::function<void(const Datagram&)>& visit);

}  // namespace footfall::tracks
