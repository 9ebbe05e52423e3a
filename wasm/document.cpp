#include "document.hpp"

#include "link_rows.hpp"
#include "location_json.hpp"
#include "provenance.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

namespace footfall::wasm {
namespace {

/// Stands in a scenario's text for the world, which is kept apart so that it is read only once.
constexpr const char* kWorldApart = "world.json";

SideValue side_value(const Side& side) {
  return {"rules"_k = side_text(side), "recording"_k = maybe(side.recording, [](const Recording& recording) {
                                         return Object{"name"_k = recording.name,
                                                       "text"_k = write_marked_trace(recording.trace, recording.source),
                                                       "sweep"_k = only_if(!recording.sweep.empty(), recording.sweep)};
                                       })};
}

}  // namespace

std::string json_text(const val& value) { return val::global("JSON").call<std::string>("stringify", value); }

ScenarioJson scenario_json(Scenario scenario) {
  scenario.world_path = kWorldApart;
  auto json = parsed<ScenarioJson>(write_scenario(scenario));
  // scenario_from puts these three back. Every other key is the document's, whatever the format comes to hold.
  for (const char* key : {"format", "world", "rules"}) {
    json.js.delete_(val(key));
  }
  return json;
}

Document document_value(const Link& link) {
  const auto origin_value = [](const GalleryOrigin& origin) {
    return Object{"id"_k = origin.id, "version"_k = origin.version};
  };
  return {"scenario"_k = scenario_json(link.scenario),
          "world"_k = write_world(*link.scenario.world),
          "a"_k = side_value(link.a),
          "b"_k = maybe(link.b, side_value),
          "origin"_k = maybe(link.origin, origin_value),
          "place"_k = only_if(!link.place.empty(), link.place),
          "ownPitch"_k = only_if(link.scenario.scenery_pitch == Pitch::own, true),
          "trimmed"_k = only_if(link.trimmed, true),
          "linkedRows"_k = only_if(!link.client_files.empty(), rows_value(link.client_files))};
}

LinkedFiles rows_value(const std::vector<ClientRows>& files) {
  JsonWriter out;
  write_client_files(out.begin_object(), files);
  return parsed<LinkedFiles>(out.end_object().text());
}

std::vector<ClientRows> rows_from(const LinkedFiles& files) {
  return read_client_files(JsonValue::parse(json_text(files.js), ""));
}

Scenario scenario_from(const LoadedWorld& world, const Document& document) {
  val file = val::global("Object").call<val>("assign", val::object(), document["scenario"_k].js);
  file.set("format", std::string(kScenarioFormat));
  file.set("world", kWorldApart);
  Scenario scenario =
      read_scenario(json_text(file), "", [&](const std::string& /*path*/) { return world.description(); });
  scenario.world = scenario.world ? scenario.world : world.description();
  scenario.world_path.clear();
  scenario.place.clear();
  scenario.rules = parse_side(document["a"_k]["rules"_k]).rules;
  scenario.scenery_pitch = document["ownPitch"_k].value_or(false) ? Pitch::own : Pitch::world;
  return scenario;
}

Scenario scenario_from(const LoadedWorld& world, const Document& document, const std::string& side) {
  return as_played(scenario_from(world, document), parse_side(side));
}

Scenario played_by_a(const LoadedWorld& world, const Document& document) {
  return scenario_from(world, document, document["a"_k]["rules"_k]);
}

Side side_from(const SideValue& side) {
  Side read = parse_side(side["rules"_k]);
  if (const auto recording = side["recording"_k]) {
    const std::string name = (*recording)["name"_k];
    const std::string text = (*recording)["text"_k];
    read.recording = std::make_shared<const Recording>(
        Recording{name, read_trace(text, name), source_to_keep(text), (*recording)["sweep"_k].value_or("")});
  }
  return read;
}

Link link_from(const LoadedWorld& world, const Document& document) {
  const auto origin_from = [](const auto& origin) { return GalleryOrigin{origin["id"_k], origin["version"_k]}; };
  return {.scenario = scenario_from(world, document),
          .origin = maybe(document["origin"_k], origin_from),
          .place = document["place"_k].value_or(std::vector<LandblockId>{}),
          .a = side_from(document["a"_k]),
          .b = maybe(document["b"_k], side_from)};
}

namespace {

using TextFile = Object<Field<"name", std::string>, Field<"text", std::string>>;

/// `find_world` is asked for the world file that a scenario names by a path. `tell` takes a line for how each pasted
/// location was read, and for each of its warnings.
Document open_scenario(const std::string& text, const std::string& file,
                       const std::function<std::optional<TextFile>(const std::string&)>& find_world,
                       const std::function<void(const std::string&)>& tell) {
  const auto load_world = [&](const std::string& path) {
    const std::optional<TextFile> found = find_world(path);
    if (!found) {
      throw InputError(file, "world", "it needs " + in_quotes(path) + ", so open that file too");
    }
    return std::make_shared<const WorldDescription>(read_world((*found)["text"_k], (*found)["name"_k]));
  };
  return document_value(link_to(read_scenario(JsonValue::parse(text, file), load_world, {.tell = tell})));
}

/// With a `side`, its rules, character and mover are written in, so that the file plays as that side does.
std::string scenario_text(const LoadedWorld& world, const Document& document, const std::optional<std::string>& side) {
  return write_scenario(side ? scenario_from(world, document, *side) : scenario_from(world, document));
}

/// Refuses what a run would refuse, without the run.
void check_document(const LoadedWorld& world, const Document& document) {
  const Link link = link_from(world, document);
  for (const Side& side : {link.a, link.b.value_or(link.a)}) {
    validate_scenario(as_played(link.scenario, side));
  }
  static_cast<void>(world.builds().under(link.a.rules));
}

std::string tidy_trace(const std::string& text, const std::string& file) {
  return write_marked_trace(read_trace(text, file), source_to_keep(text));
}

}  // namespace

EMSCRIPTEN_BINDINGS(document) {
  bind<open_scenario>("openScenario(text, file, findWorld, tell)");
  bind<scenario_text>("scenarioText(world, document, side)");
  bind<check_document>("checkDocument(world, document)");
  bind<tidy_trace>("tidyTrace(text, file)");
}

}  // namespace footfall::wasm
