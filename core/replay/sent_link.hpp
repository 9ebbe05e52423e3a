#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "link.hpp"

// Every link that a command prints or the page gives out is made here.

namespace footfall {

/// The most characters that GitHub takes in a comment.
inline constexpr std::size_t kLongestComment = 65'536;

struct SentLink {
  /// `v1.DATA` or `v2.DATA`, without the `#`.
  std::string fragment;
  /// It holds only the geometry near the paths.
  bool trimmed = false;
  /// Its world has shapes that are named by the game's ids, as those that are imported from its files or dumps are.
  bool holds_game_geometry = false;
};

/// The host's raw deflate.
using Deflate = std::function<std::string(std::string_view bytes)>;

/// The link as it is, with all of its world.
std::string whole_fragment(const Link& link, const Deflate& deflate);

/// The link with no more of its world than it needs. Both sides give the same traces in that, and a log or a capture
/// the same result. `whole` has the builds of the link's world. Throws LinkError(too_large).
SentLink link_to_send(const Link& link, Worlds& whole, const Deflate& deflate);

}  // namespace footfall
