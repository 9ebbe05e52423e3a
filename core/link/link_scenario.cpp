#include "link_scenario.hpp"

#include <algorithm>
#include <cmath>

#include "degrees.hpp"
#include "gallery.hpp"
#include "json_optional.hpp"
#include "json_parts.hpp"
#include "json_patch.hpp"
#include "link_keys.hpp"
#include "scenario_json.hpp"
#include "slope.hpp"

namespace footfall {
namespace {

/// What a link's scenario is written against, before any slope.
Scenario starting_point(const std::optional<GalleryOrigin>& origin) {
  if (!origin) {
    return {.world = std::make_shared<const WorldDescription>()};
  }
  const GalleryEntry* entry = find_gallery_entry(origin->id, origin->version);
  if (entry == nullptr) {
    throw LinkError(LinkFault::newer);
  }
  return gallery_scenario(*entry);
}

/// `base` with the slope builder's world and start.
Scenario on_slope(const Scenario& base, float angle) {
  Scenario sloped = slope_scenario({.angle = angle}, base);
  sloped.inputs = base.inputs;
  return sloped;
}

std::optional<CornerGrid<float>> first_terrain(const Scenario& scenario) {
  return scenario.world->landblocks.empty() ? std::nullopt : scenario.world->landblocks.front().heights;
}

/// The angle at which the slope builder makes this scenario's terrain, whatever has been put on it since.
std::optional<float> slope_angle(const Scenario& scenario, const Scenario& base) {
  const std::optional<CornerGrid<float>> terrain = first_terrain(scenario);
  if (!terrain || terrain == first_terrain(base)) {
    return std::nullopt;
  }
  const auto drop = static_cast<double>(terrain->front()[0]) - static_cast<double>(terrain->back()[0]);
  const double degrees = degrees_of(static_cast<double>(kLandblockSize), drop);
  const auto angle = static_cast<float>(std::round(degrees * 1000.0) / 1000.0);
  const bool built = kSlopeAngle.holds(angle) && first_terrain(on_slope(base, angle)) == terrain;
  return built ? std::optional(angle) : std::nullopt;
}

/// Of a world that came from the game's files, what its author added.
std::shared_ptr<const WorldDescription> added_pieces(const WorldDescription& world) {
  WorldDescription added;
  for (const LandblockDescription& block : world.landblocks) {
    if (!block.pieces.empty()) {
      added.landblocks.push_back({.id = block.id, .pieces = block.pieces});
    }
  }
  return std::make_shared<const WorldDescription>(std::move(added));
}

/// As a scenario file, with the world in full and these inputs. The rules have keys of their own in a payload.
JsonValue patchable_json(Scenario scenario, const std::vector<Input>& inputs = {}) {
  scenario.world_path.clear();
  scenario.place.clear();
  scenario.rules = {};
  scenario.inputs = inputs;
  return JsonValue::parse(write_scenario(scenario), "");
}

/// Whether the key `i` can hold it.
bool is_plain(const Input& input) {
  return input == Input{input.ticks, {input.controls.move_x, input.controls.move_y, input.controls.jump}};
}

void write_input(JsonWriter& out, const Input& input) {
  out.begin_array().integer(input.ticks).number(input.controls.move_x).number(input.controls.move_y);
  if (input.controls.jump != 0) {
    out.number(input.controls.jump);
  }
  out.end_array();
}

Input read_input(const JsonValue& json) {
  const bool jumps = json.size() == 4;
  json.require_size(jumps ? 4 : 3);
  return {json.item(0).integer(0, limits::kTicks),
          {json.item(1).number(), json.item(2).number(), jumps ? json.item(3).number() : 0.0F}};
}

std::optional<GalleryOrigin> read_origin(const JsonValue& payload) {
  const std::optional<JsonValue> json = payload.find("g");
  if (!json) {
    return std::nullopt;
  }
  const std::vector<JsonValue> parts = json->items(2);
  return GalleryOrigin{parts[0].string(), static_cast<int>(parts[1].integer(1, 1'000'000))};
}

Scenario read_patched(const Scenario& base, const JsonValue& patch, std::size_t most_bytes) {
  const WorldLoader no_files = [](const std::string& /*path*/) -> std::shared_ptr<const WorldDescription> {
    throw InputError("", "world", "a link cannot name a file");
  };
  // Twice the limit leaves room for the base, which the payload did not have to hold.
  Scenario scenario = read_scenario(patched(patchable_json(base), patch, 2 * most_bytes), no_files);
  if (!scenario.world) {
    throw InputError("", "place", "a link's scenario cannot name one");
  }
  return scenario;
}

}  // namespace

void write_link_scenario(JsonWriter& out, const Link& link) {
  Scenario scenario = link.scenario;
  Scenario base = starting_point(link.origin);
  if (link.origin) {
    out.key("g").begin_array().string(link.origin->id).integer(link.origin->version).end_array();
  }
  if (!link.place.empty()) {
    out.key("p").array(link.place, [&](LandblockId id) { out.hex(id, 4); });
    write_flag(out, "o", scenario.scenery_pitch == Pitch::own);
    scenario.world = added_pieces(*scenario.world);
  }
  if (const std::optional<float> angle = slope_angle(scenario, base)) {
    out.key("l").number(*angle);
    base = on_slope(base, *angle);
  }
  const std::vector<Input>& inputs = scenario.inputs;
  const bool changed = inputs != base.inputs;
  const bool plain = changed && std::ranges::all_of(inputs, is_plain);
  const bool keyed = changed && !plain && std::ranges::all_of(inputs, fits_key_columns);
  const bool in_patch = changed && !plain && !keyed;
  const std::string patch =
      make_patch(patchable_json(base), in_patch ? patchable_json(scenario, inputs) : patchable_json(scenario));
  if (patch != "{}") {
    out.key("s").raw(patch);
  }
  if (plain) {
    out.key("i").array(inputs, [&](const Input& input) { write_input(out, input); });
  } else if (keyed) {
    write_key_columns(out.key("k"), inputs);
  }
}

void read_link_scenario(const JsonValue& payload, Link& link, std::size_t most_bytes) {
  link.origin = read_origin(payload);
  link.place = read_list(payload, "p", [](const JsonValue& id) { return static_cast<LandblockId>(id.hex(4)); });
  Scenario base = starting_point(link.origin);
  if (const std::optional<JsonValue> angle = payload.find("l")) {
    base = on_slope(base, angle->number());
  }
  link.scenario = read_patched(base, payload.find("s").value_or(JsonValue::parse("{}", "")), most_bytes);
  if (const std::optional<JsonValue> inputs = payload.find("i")) {
    link.scenario.inputs = inputs->map(read_input);
  } else if (const std::optional<JsonValue> columns = payload.find("k")) {
    link.scenario.inputs = read_key_columns(*columns);
  } else if (link.scenario.inputs.empty()) {
    link.scenario.inputs = base.inputs;
  }
  link.scenario.scenery_pitch = read_flag_or(payload, "o", false) ? Pitch::own : Pitch::world;
  validate_scenario(link.scenario);
}

void fill_place(Link& link, WorldDescription from_files) {
  for (const LandblockDescription& added : link.scenario.world->landblocks) {
    for (LandblockDescription& block : from_files.landblocks) {
      if (block.id == added.id) {
        block.pieces = added.pieces;
      }
    }
  }
  link.scenario.world = std::make_shared<const WorldDescription>(std::move(from_files));
}

}  // namespace footfall
