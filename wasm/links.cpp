// Links, but for the deflate, which the page supplies.

#include "document.hpp"
#include "link_address.hpp"
#include "sent_link.hpp"
#include "world_json.hpp"

namespace footfall::wasm {
namespace {

/// How a document is being looked at. `hash` is of the author's traces, or empty.
auto moment_value(const Link& link) {
  return Object{"tick"_k = link.tick,
                "subStep"_k = link.sub_step,
                "view"_k = link.view,
                "camera"_k = link.camera.mode,
                "pose"_k = link.camera.pose,
                "hash"_k = link.hash,
                "subject"_k = only_if(!link.subject.empty(), link.subject)};
}

using Moment = decltype(moment_value({}));

Link link_at(const LoadedWorld& world, const Document& document, const Moment& moment) {
  Link link = link_from(world, document);
  link.tick = moment["tick"_k];
  link.sub_step = moment["subStep"_k];
  link.view = moment["view"_k];
  link.camera = {moment["camera"_k], moment["pose"_k]};
  link.hash = moment["hash"_k];
  link.subject = moment["subject"_k].value_or("");
  link.trimmed = document["trimmed"_k].value_or(false);
  link.client_files = maybe(document["linkedRows"_k], rows_from).value_or(std::vector<ClientRows>{});
  return link;
}

using PageDeflate = std::function<Bytes(const Bytes&)>;

Deflate deflate_by(const PageDeflate& deflate) {
  return [deflate](std::string_view bytes) { return bytes_of(deflate(byte_array(std::string(bytes)))); };
}

std::string fragment_of(const LoadedWorld& world, const Document& document, const Moment& moment,
                        const PageDeflate& deflate) {
  return whole_fragment(link_at(world, document, moment), deflate_by(deflate));
}

/// A link that is `trimmed` holds only the geometry near the paths.
auto send_link(const LoadedWorld& world, const Document& document, const Moment& moment, const PageDeflate& deflate) {
  const SentLink sent = link_to_send(link_at(world, document, moment), world.builds(), deflate_by(deflate));
  return Object{"fragment"_k = sent.fragment, "trimmed"_k = sent.trimmed,
                "holdsGameGeometry"_k = sent.holds_game_geometry};
}

/// `place_world` is the text of the world that the reader's own files hold for the link's place, or empty.
auto read_payload(const Bytes& payload, const std::string& place_world) {
  Link link = read_link_payload(bytes_of(payload));
  if (!place_world.empty()) {
    fill_place(link, read_world(place_world, ""));
  }
  return moment_value(link).with("document"_k = document_value(link));
}

Bytes deflated_bytes(const std::string& url) { return byte_array(link_bytes(url)); }

std::string inflate_fault(bool too_large) {
  return LinkError(too_large ? LinkFault::too_large : LinkFault::cut_short).cause();
}

}  // namespace

EMSCRIPTEN_BINDINGS(links) {
  bind<fragment_of>("wholeFragment(world, document, moment, deflate)");
  bind<send_link>("sendLink(world, document, moment, deflate)");
  bind<read_payload>("readLinkPayload(payload, placeWorld)");
  bind<find_link>("findLink(text)");
  bind<is_local_address>("isLocalAddress(address)");
  bind<public_address>("publicAddress(typed)");
  bind<deflated_bytes>("linkBytes(url)");
  emscripten::function("inflateFault(tooLarge)", &inflate_fault);
  emscripten::constant("LONGEST_COMMENT", kLongestComment);
  emscripten::constant("MOST_LINK_BYTES", limits::kLinkBytes);
  emscripten::constant("MOST_FILE_BYTES", limits::kFileBytes);
}

}  // namespace footfall::wasm
