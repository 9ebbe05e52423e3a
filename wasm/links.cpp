// Links, but for the deflate, which the page supplies.

#include "document.hpp"
#include "world_json.hpp"

namespace footfall::wasm {
namespace {

/// `moment` is `{tick?, subStep?, view, camera, pose, hash}`.
Result link_payload(const LoadedWorld& world, const val& document, const val& moment) {
  return guarded([&] {
    Link link = link_from(world, document);
    if (!moment["tick"].isUndefined()) {
      link.tick = moment["tick"].as<int>();
    }
    if (!moment["subStep"].isUndefined()) {
      link.sub_step = moment["subStep"].as<int>();
    }
    link.view = moment["view"].as<std::string>();
    link.camera = {moment["camera"].as<std::string>(), emscripten::vecFromJSArray<float>(moment["pose"])};
    link.hash = moment["hash"].as<std::string>();
    return byte_array(write_link_payload(link));
  });
}

val opened_link(const Link& link) {
  val opened = val::object();
  opened.set("document", document_value(link));
  if (link.tick) {
    opened.set("tick", static_cast<double>(*link.tick));
  }
  if (link.sub_step) {
    opened.set("subStep", *link.sub_step);
  }
  opened.set("view", link.view);
  opened.set("camera", link.camera.mode);
  opened.set("pose", val::array(link.camera.pose));
  opened.set("hash", link.hash);
  return opened;
}

/// `place_world` is the text of the world that the reader's own files hold for the link's place, or empty.
Result read_payload(const Bytes& payload, const std::string& place_world) {
  return guarded([&] {
    Link link = read_link_payload(bytes_of(payload));
    if (!place_world.empty()) {
      fill_place(link, read_world(place_world, ""));
    }
    return opened_link(link);
  });
}

std::string fragment_of(const Bytes& deflated) { return link_fragment(bytes_of(deflated)); }

Result deflated_bytes(const std::string& url) {
  return guarded([&] { return byte_array(link_bytes(url)); });
}

std::string inflate_fault(bool too_large) {
  return LinkError(too_large ? LinkFault::too_large : LinkFault::cut_short).cause();
}

}  // namespace

EMSCRIPTEN_BINDINGS(links) {
  emscripten::function("linkPayload(world, document, moment)", &link_payload);
  emscripten::function("readLinkPayload(payload, placeWorld)", &read_payload);
  emscripten::function("linkFragment(deflated)", &fragment_of);
  emscripten::function("linkBytes(url)", &deflated_bytes);
  emscripten::function("inflateFault(tooLarge)", &inflate_fault);
  emscripten::constant("MOST_LINK_BYTES", limits::kLinkBytes);
  emscripten::constant("MOST_FILE_BYTES", limits::kFileBytes);
}

}  // namespace footfall::wasm
