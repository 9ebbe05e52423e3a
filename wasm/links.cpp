// Links, but for the deflate, which the page supplies.

#include "links.hpp"

#include "document.hpp"
#include "link_address.hpp"
#include "link_rows.hpp"
#include "sent_link.hpp"
#include "world_json.hpp"

namespace footfall::wasm {

val rows_value(const std::vector<ClientRows>& files) {
  JsonWriter out;
  write_client_files(out.begin_object(), files);
  return parsed(out.end_object().text());
}

std::vector<ClientRows> rows_from(const val& files) {
  return read_client_files(JsonValue::parse(val::global("JSON").call<std::string>("stringify", files), ""));
}

namespace {

/// `moment` is `{tick?, subStep?, view, camera, pose, hash}`.
Link link_at(const LoadedWorld& world, const val& document, const val& moment) {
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
  link.trimmed = document["trimmed"].isTrue();
  if (const val files = document["linkedRows"]; !files.isUndefined()) {
    link.client_files = rows_from(files);
  }
  return link;
}

/// `deflate` takes bytes and gives bytes.
Deflate deflate_by(const val& deflate) {
  return [deflate](std::string_view bytes) { return bytes_of(deflate(byte_array(std::string(bytes)))); };
}

TextResult fragment_of(const LoadedWorld& world, const val& document, const val& moment, const val& deflate) {
  return guarded<TextResult>([&] { return whole_fragment(link_at(world, document, moment), deflate_by(deflate)); });
}

/// `{fragment, trimmed, holdsGameGeometry}`.
Result send_link(const LoadedWorld& world, const val& document, const val& moment, const val& deflate) {
  return guarded([&] {
    const SentLink sent = link_to_send(link_at(world, document, moment), world.builds(), deflate_by(deflate));
    val value = val::object();
    value.set("fragment", sent.fragment);
    value.set("trimmed", sent.trimmed);
    value.set("holdsGameGeometry", sent.holds_game_geometry);
    return value;
  });
}

val opened_link(const Link& link) {
  val opened = val::object();
  val document = document_value(link);
  if (link.trimmed) {
    document.set("trimmed", true);
  }
  if (!link.client_files.empty()) {
    document.set("linkedRows", rows_value(link.client_files));
  }
  opened.set("document", document);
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

std::string link_in(const std::string& text) { return find_link(text); }

bool is_local(const std::string& address) { return is_local_address(address); }

TextResult checked_address(const std::string& typed) {
  return guarded<TextResult>([&] { return public_address(typed); });
}

Result deflated_bytes(const std::string& url) {
  return guarded([&] { return byte_array(link_bytes(url)); });
}

std::string inflate_fault(bool too_large) {
  return LinkError(too_large ? LinkFault::too_large : LinkFault::cut_short).cause();
}

}  // namespace

EMSCRIPTEN_BINDINGS(links) {
  emscripten::function("wholeFragment(world, document, moment, deflate)", &fragment_of);
  emscripten::function("sendLink(world, document, moment, deflate)", &send_link);
  emscripten::function("readLinkPayload(payload, placeWorld)", &read_payload);
  emscripten::function("findLink(text)", &link_in);
  emscripten::function("isLocalAddress(address)", &is_local);
  emscripten::function("publicAddress(typed)", &checked_address);
  emscripten::function("linkBytes(url)", &deflated_bytes);
  emscripten::function("inflateFault(tooLarge)", &inflate_fault);
  emscripten::constant("LONGEST_COMMENT", kLongestComment);
  emscripten::constant("MOST_LINK_BYTES", limits::kLinkBytes);
  emscripten::constant("MOST_FILE_BYTES", limits::kFileBytes);
}

}  // namespace footfall::wasm
