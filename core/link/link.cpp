#include "link.hpp"

#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

#include "comparison.hpp"
#include "gallery.hpp"
#include "json_optional.hpp"
#include "json_parts.hpp"
#include "link_rows.hpp"
#include "link_scenario.hpp"
#include "link_side.hpp"

namespace footfall {
namespace {

constexpr std::size_t kMostPoseNumbers = 16;

std::string fault_text(LinkFault fault, const std::string& detail) {
  const std::string why = detail.empty() ? "" : " (" + detail + ")";
  switch (fault) {
    case LinkFault::not_a_link:
      return R"(This is not a Footfall link: the part after its # should begin with "v1." or "v2.".)";
    case LinkFault::cut_short:
      return "This link was cut short. Copy all of it again, or ask its author for the scenario as a file.";
    case LinkFault::newer:
      return "This link is from a newer version of Footfall" + why + ". Update Footfall to open it.";
    case LinkFault::too_large:
      return "This link is too large: it inflates past the limit of 16 MB. Share the scenario as a file instead.";
    default:
      return "This link is damaged" + why + ". Ask its author for a new one.";
  }
}

void write_viewpoint(JsonWriter& out, const Link& link) {
  write_if_given(out, "t", link.tick, &JsonWriter::integer);
  write_if_given(out, "u", link.sub_step, &JsonWriter::integer);
  write_text(out, "v", link.view);
  write_text(out, "w", link.subject);
  write_text(out, "c", link.camera.mode);
  write_list(out, "e", link.camera.pose, [&](float number) { out.number(number); });
}

void read_viewpoint(const JsonValue& payload, Link& link) {
  if (const std::optional<JsonValue> tick = payload.find("t")) {
    link.tick = tick->integer(0, limits::kTicks);
  }
  if (const std::optional<JsonValue> sub_step = payload.find("u")) {
    link.sub_step = static_cast<int>(sub_step->integer(0, limits::kTicks));
  }
  link.view = read_text(payload, "v");
  link.subject = read_text(payload, "w");
  if (!link.subject.empty() && link.scenario.body_index(link.subject) == kNoBody) {
    payload["w"].fail("no body has this name");
  }
  link.camera.mode = read_text(payload, "c");
  if (const std::optional<JsonValue> pose = payload.find("e")) {
    if (pose->size() > kMostPoseNumbers) {
      pose->fail("a camera has at most 16 numbers");
    }
    link.camera.pose = pose->map([](const JsonValue& number) { return number.number(); });
  }
}

/// Some inflaters give what they can of a stream that ends early. It is then JSON that ends early.
JsonValue parse_payload(std::string_view payload) {
  try {
    return JsonValue::parse(payload, "");
  } catch (const InputError& error) {
    throw LinkError(payload.ends_with('}') ? LinkFault::damaged : LinkFault::cut_short, error.cause());
  }
}

Link read_link(const JsonValue& payload, std::size_t most_bytes) {
  Link link{.a = read_link_side(payload["a"])};
  read_if_given(payload, "b", link.b, read_link_side);
  read_link_scenario(payload, link, most_bytes);
  link.scenario.rules = link.a.rules;
  link.scenario.source = "link";
  read_viewpoint(payload, link);
  link.hash = read_text(payload, "h");
  link.trimmed = read_flag_or(payload, "n", false);
  link.client_files = read_client_files(payload);
  return link;
}

}  // namespace

LinkError::LinkError(LinkFault fault, const std::string& detail)
    : InputError("", "", fault_text(fault, detail)), fault_(fault) {}

std::string_view fault_name(LinkFault fault) {
  return std::array{"not_a_link", "cut_short", "newer", "too_large", "damaged"}.at(static_cast<std::size_t>(fault));
}

Link make_link(const Scenario& scenario, const Runs& runs) {
  Link link{.scenario = scenario, .place = scenario.place, .a = runs.a.side, .hash = traces_hash(runs)};
  if (runs.b) {
    link.b = runs.b->side;
  }
  for (const GalleryEntry* entry : gallery_entries()) {
    if (entry->question == scenario.name) {
      link.origin = {std::string(entry->id), entry->version};
    }
  }
  return link;
}

Link link_to(Scenario scenario) {
  Link link{.place = std::exchange(scenario.place, {}), .a = {scenario.rules}};
  if (!scenario.world) {
    scenario.world = std::make_shared<const WorldDescription>();
  }
  link.scenario = std::move(scenario);
  return link;
}

std::string write_link_payload(const Link& link) {
  JsonWriter out;
  out.begin_object();
  write_link_scenario(out, link);
  write_link_side(out.key("a"), link.a);
  write_if_given(out, "b", link.b, write_link_side);
  write_viewpoint(out, link);
  write_text(out, "h", link.hash);
  write_flag(out, "n", link.trimmed);
  write_client_files(out, link.client_files);
  if (out.end_object().text().size() > limits::kLinkBytes) {
    throw LinkError(LinkFault::too_large);
  }
  return out.text();
}

Link read_link_payload(std::string_view payload) { return read_link_payload(payload, limits::kLinkBytes); }

Link read_link_payload(std::string_view payload, std::size_t most_bytes) {
  if (payload.size() > most_bytes) {
    throw LinkError(LinkFault::too_large);
  }
  try {
    return read_link(parse_payload(payload), most_bytes);
  } catch (const LinkError&) {
    throw;
  } catch (const InputError& error) {
    throw LinkError(LinkFault::damaged, error.what());
  } catch (const std::length_error&) {
    throw LinkError(LinkFault::too_large);
  }
}

}  // namespace footfall
