#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "capture_replay.hpp"
#include "checked_crop.hpp"
#include "link.hpp"
#include "log_check.hpp"

// Cell logs and captures in links.

namespace footfall {

/// Rows past this many bytes of text are left out, since a browser would not open the link.
inline constexpr std::size_t kMostLinkedRowBytes = 3'000'000;

/// `file` as a link carries it, given the result of checking its whole text. It has that result, and has lost the other
/// output that its rows were mixed with. If there is no room for all, a log keeps its first rows and a capture its
/// gravest.
ClientRows linked_rows(ClientRows file, const LogCheck& check);
ClientRows linked_rows(ClientRows file, const Replay& replay);

LogCheck check_rows(const ClientRows& log, const std::shared_ptr<const World>& world, const Rules& rules);
Replay replay_rows(const ClientRows& capture, const std::shared_ptr<const World>& world, const Rules& rules);
/// The whole report of whichever of those applies, as the command prints it.
std::string rows_report(const ClientRows& file, const std::shared_ptr<const World>& world, const Rules& rules);

/// A link that opens as the page does when it is given the file: on a walk from row to row, or on the gravest record.
/// Nothing if no row can be checked.
std::optional<Link> link_to_rows(ClientRows file, const LogCheck& check,
                                 const std::shared_ptr<const WorldDescription>& world, const Rules& rules);
std::optional<Link> link_to_rows(ClientRows file, const Replay& replay,
                                 const std::shared_ptr<const WorldDescription>& world, const Rules& rules);

/// Makes `nearby` keep the world near the rows, and enough of it that each row has the same result.
void keep_rows_alike(NearbyWorld& nearby, const ClientRows& file, Worlds& whole, const Rules& rules);

/// A record of a Replay as one tick: the client's result, and ours if the record was compared.
Side recorded_side_of(const ReplayedRecord& replayed, const Rules& rules);
std::optional<Side> replayed_side_of(const ReplayedRecord& replayed, const Rules& rules);

}  // namespace footfall
