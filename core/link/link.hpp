#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input_limits.hpp"
#include "side.hpp"

// A link is `ADDRESS#v1.DATA` or `ADDRESS#v2.DATA`, where DATA is the base64url of the raw deflate of a payload.
// See docs/links.md.
//
//   to write:  link_fragment(deflate(payload), link_version(payload)), where payload is write_link_payload(link)
//   to read:   read_link_payload(inflate(link_bytes(url)))
//
// The host supplies the deflate, and stops inflating at limits::kLinkBytes.

namespace footfall {

struct GalleryOrigin {
  std::string id;
  int version = 1;

  bool operator==(const GalleryOrigin&) const = default;
};

struct Camera {
  /// The page's name for it, such as "side". Empty for the default.
  std::string mode;
  /// The page's own numbers for a camera that was moved, at most 16. They are kept exactly, so round them first.
  std::vector<float> pose;

  bool operator==(const Camera&) const = default;
};

/// A cell log or a capture, as a link carries it. Its reader checks the rows again, under side A's rules.
struct ClientRows {
  enum class Kind : std::uint8_t { cell_log, capture };

  Kind kind = Kind::cell_log;
  /// The file's name, without its folder.
  std::string name;
  /// The file, with each row on its own line still, and no other output.
  std::string text;
  /// What its author was told of the whole file.
  std::string result;
  /// How many rows there was no room for.
  std::int64_t left_out = 0;
  /// A capture's record that is on screen, by its line, or 0.
  std::int64_t line = 0;
  /// A log is shown shifted by one frame.
  bool shifted = false;
  /// A capture is replayed with a human's spheres.
  bool default_mover = false;

  bool operator==(const ClientRows&) const = default;
};

struct Link {
  /// Its rules are side A's: writing ignores them, and reading sets them.
  Scenario scenario;
  /// The gallery entry that the scenario began as. Only what differs from that is stored.
  std::optional<GalleryOrigin> origin;
  /// Landblocks of the game's data files, by rising id. If there are any, no geometry is stored: the world that is
  /// read back has only the pieces that were added, until fill_place gives it the rest.
  std::vector<LandblockId> place;
  Side a;
  std::optional<Side> b;
  /// With a tick, the page opens paused on it. Sub-steps count from 0.
  std::optional<std::int64_t> tick;
  std::optional<int> sub_step;
  /// The page's name for what is shown, such as "offset". Empty for the default.
  std::string view;
  Camera camera;
  /// traces_hash of its author's runs, or empty.
  std::string hash;
  /// Its world is only the part of its author's that lies near the paths.
  bool trimmed = false;
  /// At most one of each kind.
  std::vector<ClientRows> client_files;
  /// The name of the body that the verdict is about, if one was chosen.
  std::string subject;
};

/// With the sides and hash of `runs`. Its origin is the gallery entry whose question is the scenario's name, if any.
Link make_link(const Scenario& scenario, const Runs& runs);

/// A link whose one side is the scenario's rules. A place moves from the scenario to the link, and if its world has not
/// been read, the link is as one that was just read: it waits for fill_place.
Link link_to(Scenario scenario);

/// Gives a link that was read with a place the world that the reader's own files hold for it.
void fill_place(Link& link, WorldDescription from_files);

enum class LinkFault : std::uint8_t { not_a_link, cut_short, newer, too_large, damaged };

/// Its cause is a whole message for the reader, with the remedy.
class LinkError : public InputError {
 public:
  /// `detail` says what is wrong with a damaged link, or unknown in a newer one.
  explicit LinkError(LinkFault fault, const std::string& detail = "");

  [[nodiscard]] LinkFault fault() const { return fault_; }

 private:
  LinkFault fault_;
};

/// "cut_short".
std::string_view fault_name(LinkFault fault);

/// Throws LinkError(too_large) past the limit.
std::string write_link_payload(const Link& link);
/// Throws only LinkErrors. A host whose inflate fails throws `cut_short`, or `too_large`, itself.
Link read_link_payload(std::string_view payload);
/// The same with a lower limit, for a host that hands anything `too_large` to another thread.
Link read_link_payload(std::string_view payload, std::size_t most_bytes);

/// 1 if the first release shows all that the payload needs. Otherwise 2, which that release refuses.
int link_version(std::string_view payload);

/// `v1.DATA` or `v2.DATA`, without the `#`.
std::string link_fragment(std::string_view deflated, int version);
/// Of version 1.
std::string link_fragment(std::string_view deflated);
/// The deflated bytes of a URL, or of a fragment with or without its `#`. Throws only LinkErrors.
std::string link_bytes(std::string_view url);

/// Whether an argument is meant as a link and not as a file's path.
bool looks_like_link(std::string_view text);

/// The fragment of the first link in a text, such as a review or a saved page, or empty. Its lines may be wrapped.
std::string find_link(std::string_view text);

}  // namespace footfall
