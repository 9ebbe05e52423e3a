#include "sent_link.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "checked_crop.hpp"
#include "client_link.hpp"
#include "link_scenario.hpp"
#include "spawns/spawn_bodies.hpp"

namespace footfall {
namespace {

/// With an address before it, a fragment of this many characters is still under 2,000.
constexpr std::size_t kShortFragment = 1'850;
/// A world that takes no more bytes of the payload goes whole, so that no piece of a hand-made scene is lost.
constexpr std::size_t kSmallWorldBytes = 1'200;
/// Margins, in metres, for a link that its surroundings would make long. The first keeps what a mover all but touches.
constexpr float kTouching = 0.3F;
constexpr float kClose = 2;

bool has_game_shapes(const WorldDescription& world) {
  constexpr std::size_t kIdLength = std::string_view("0x01000AC5").size();
  return std::any_of(world.shapes.begin(), world.shapes.end(), [](const auto& shape) {
    const std::string_view name = shape.first;
    return name.size() >= kIdLength && name.starts_with("0x") && parse_hex(name.substr(0, kIdLength));
  });
}

/// A gallery entry's world and a slope are stored as little more than their names.
bool has_small_world(const Link& link) {
  if (!link.origin && link.scenario.world->landblocks.size() > 1) {
    return false;
  }
  Link bare{.scenario = link.scenario, .origin = link.origin};
  bare.scenario.inputs.clear();
  bare.scenario.bodies.clear();
  bare.scenario.events.clear();
  JsonWriter out;
  write_link_scenario(out.begin_object(), bare);
  return out.text().size() <= kSmallWorldBytes;
}

/// Nothing if there is no such scenario, or it is too large.
std::optional<SentLink> sent_with(const std::optional<Scenario>& scenario, Link link, const Deflate& deflate) {
  if (!scenario) {
    return std::nullopt;
  }
  link.trimmed = link.trimmed || *scenario->world != *link.scenario.world;
  link.scenario = *scenario;
  try {
    return SentLink{whole_fragment(link, deflate), link.trimmed};
  } catch (const LinkError&) {
    return std::nullopt;
  }
}

/// The surroundings help a reader, so they are given up only to make a link short, or to halve it.
bool is_worth_it(const SentLink& tight, const SentLink& roomy) {
  return tight.fragment.size() <= std::max(kShortFragment, roomy.fragment.size() / 2);
}

std::optional<SentLink> trimmed_link(const Link& link, Worlds& whole, const Deflate& deflate) {
  NearbyWorld nearby(link.scenario, link.a, link.b, whole);
  for (const ClientRows& file : link.client_files) {
    keep_rows_alike(nearby, file, whole, link.a.rules);
  }
  std::optional<SentLink> roomy = sent_with(nearby.with_surroundings(), link, deflate);
  if (roomy && roomy->fragment.size() <= kShortFragment) {
    return roomy;
  }
  std::optional<SentLink> tight = sent_with(nearby.within({kTouching, kClose}), link, deflate);
  return tight && (!roomy || is_worth_it(*tight, *roomy)) ? std::move(tight) : std::move(roomy);
}

}  // namespace

std::string whole_fragment(const Link& link, const Deflate& deflate) {
  const std::string payload = write_link_payload(link);
  return link_fragment(deflate(payload), link_version(payload));
}

SentLink link_to_send(const Link& link, Worlds& whole, const Deflate& deflate) {
  std::optional<SentLink> sent;
  if (link.place.empty() && !has_small_world(link)) {
    sent = trimmed_link(link, whole, deflate);
  }
  if (!sent) {
    sent = SentLink{whole_fragment(link, deflate), link.trimmed};
  }
  sent->holds_game_geometry = (link.place.empty() && has_game_shapes(*link.scenario.world)) ||
                              std::ranges::any_of(link.scenario.bodies, has_game_shape);
  return *sent;
}

}  // namespace footfall
