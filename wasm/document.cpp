#include "document.hpp"

#include "gallery.hpp"
#include "provenance.hpp"
#include "rules_text.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

namespace footfall::wasm {
namespace {

/// Stands in a scenario's text for the world, which is kept apart so that it is read only once.
constexpr const char* kWorldApart = "world.json";

val side_value(const Side& side) {
  val value = val::object();
  value.set("rules", rules_text(side.rules));
  if (side.recording) {
    val recording = val::object();
    recording.set("name", side.recording->name);
    recording.set("text", write_marked_trace(side.recording->trace, side.recording->source));
    if (!side.recording->sweep.empty()) {
      recording.set("sweep", side.recording->sweep);
    }
    value.set("recording", recording);
  }
  return value;
}

}  // namespace

val scenario_value(const Scenario& scenario) {
  Scenario apart = scenario;
  apart.world_path = kWorldApart;
  const val body = parsed(write_scenario(apart));
  // scenario_from puts these three back. Every other key is the document's, whatever the format comes to hold.
  for (const char* key : {"format", "world", "rules"}) {
    body.delete_(std::string(key));
  }
  val value = val::object();
  value.set("scenario", body);
  value.set("world", write_world(*scenario.world));
  return value;
}

val document_value(const Link& link) {
  val document = scenario_value(link.scenario);
  document.set("a", side_value(link.a));
  if (link.b) {
    document.set("b", side_value(*link.b));
  }
  if (link.origin) {
    val origin = val::object();
    origin.set("id", link.origin->id);
    origin.set("version", link.origin->version);
    document.set("origin", origin);
  }
  if (!link.place.empty()) {
    document.set("place", val::array(link.place));
  }
  return document;
}

Scenario scenario_from(const LoadedWorld& world, const val& document) {
  val file = val::global("Object").call<val>("assign", val::object(), document["scenario"]);
  file.set("format", std::string(kScenarioFormat));
  file.set("world", kWorldApart);
  Scenario scenario = world.scenario(val::global("JSON").call<std::string>("stringify", file));
  scenario.rules = parse_rules(document["a"]["rules"].as<std::string>());
  return scenario;
}

Side side_from(const val& side) {
  const Rules rules = parse_rules(side["rules"].as<std::string>());
  const val recording = side["recording"];
  if (recording.isUndefined()) {
    return {.rules = rules};
  }
  const auto name = recording["name"].as<std::string>();
  const auto text = recording["text"].as<std::string>();
  const val sweep = recording["sweep"];
  return {rules, std::make_shared<const Recording>(Recording{name, read_trace(text, name), source_to_keep(text),
                                                             sweep.isUndefined() ? "" : sweep.as<std::string>()})};
}

Link link_from(const LoadedWorld& world, const val& document) {
  Link link{.scenario = scenario_from(world, document), .a = side_from(document["a"])};
  if (const val b = document["b"]; !b.isUndefined()) {
    link.b = side_from(b);
  }
  if (const val origin = document["origin"]; !origin.isUndefined()) {
    link.origin = GalleryOrigin{origin["id"].as<std::string>(), origin["version"].as<int>()};
  }
  if (const val place = document["place"]; !place.isUndefined()) {
    link.place = emscripten::vecFromJSArray<LandblockId>(place);
  }
  return link;
}

namespace {

val opened_entry(const GalleryEntry& entry) {
  Link link{.scenario = gallery_scenario(entry),
            .origin = GalleryOrigin{std::string(entry.id), entry.version},
            .a = {.rules = parse_rules(entry.rules_a)}};
  if (!entry.rules_b.empty()) {
    link.b = Side{.rules = parse_rules(entry.rules_b)};
  }
  val opened = val::object();
  opened.set("document", document_value(link));
  opened.set("view", std::string(tab_name(entry.tab)));
  return opened;
}

/// With no id, the page's opening scene.
Result open_gallery_entry(const std::string& id) {
  return guarded([&] {
    const GalleryEntry* entry = id.empty() ? gallery_entries().front() : find_gallery_entry(id);
    if (entry == nullptr) {
      throw InputError("", "", "the gallery has no entry " + in_quotes(id));
    }
    return opened_entry(*entry);
  });
}

std::string witness_of(const std::string& switch_name) {
  const GalleryEntry* entry = find_witness(switch_name);
  return entry == nullptr ? "" : std::string(entry->id);
}

/// `find_world(path)` gives the `{name, text}` of the world file that a scenario names, or nothing.
Result open_scenario(const std::string& text, const std::string& file, const val& find_world) {
  return guarded([&] {
    const Scenario scenario = read_scenario(text, file, [&](const std::string& path) {
      const val found = find_world(path);
      if (found.isUndefined()) {
        throw InputError(file, "world", "it needs " + in_quotes(path) + ", so open that file too");
      }
      return std::make_shared<const WorldDescription>(
          read_world(found["text"].as<std::string>(), found["name"].as<std::string>()));
    });
    return document_value({.scenario = scenario, .a = {.rules = scenario.rules}});
  });
}

TextResult scenario_text(const LoadedWorld& world, const val& document) {
  return guarded<TextResult>([&] { return write_scenario(scenario_from(world, document)); });
}

/// Refuses what a run would refuse, without the run.
Result check_document(const LoadedWorld& world, const val& document) {
  return guarded([&] { return world.builds().under(link_from(world, document).a.rules) != nullptr; });
}

TextResult tidy_trace(const std::string& text, const std::string& file) {
  return guarded<TextResult>([&] { return write_marked_trace(read_trace(text, file), source_to_keep(text)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(document) {
  emscripten::function("openGalleryEntry(id)", &open_gallery_entry);
  emscripten::function("witnessOf(switchName)", &witness_of);
  emscripten::function("openScenario(text, file, findWorld)", &open_scenario);
  emscripten::function("scenarioText(world, document)", &scenario_text);
  emscripten::function("checkDocument(world, document)", &check_document);
  emscripten::function("tidyTrace(text, file)", &tidy_trace);
}

}  // namespace footfall::wasm
