// Dumps and locations, and telling files apart.

#include "build_world.hpp"
#include "document.hpp"
#include "file_kind.hpp"
#include "first_walk.hpp"
#include "location_json.hpp"
#include "openac/dump_world.hpp"
#include "shared_values.hpp"

namespace footfall::wasm {
namespace {

/// Nothing if the rest of the file is needed to tell. A file of no known kind is an error.
auto kind_of(const std::string& name, const Bytes& bytes, bool whole) {
  const std::string content = bytes_of(bytes);
  return maybe(kind_of_file(name, content, whole), [&](FileKind kind) {
    if (kind == FileKind::unknown) {
      refuse_unknown_file(name, content);
    }
    return Named<file_kind_name, FileKind::spawns>(kind);
  });
}

using DumpFile = Object<Field<"name", std::string>, Field<"bytes", Bytes>>;
/// A GfxObj stands at the location, or with none is the building's shell.
using ModelUse = Object<Field<"model", std::uint32_t>, Field<"location", std::optional<std::string>>>;

DumpChoices choices_from(const std::vector<ModelUse>& uses) {
  DumpChoices choices;
  for (const ModelUse& use : uses) {
    if (const std::optional<std::string> location = use["location"_k]) {
      choices.placements.push_back({use["model"_k], parse_location(*location, "")});
    } else {
      choices.shell = use["model"_k];
    }
  }
  return choices;
}

/// `models` are the ids of the GfxObjs among the files.
auto import_dumps(const std::vector<DumpFile>& files, const std::vector<ModelUse>& uses) {
  std::vector<Dump> dumps;
  std::vector<std::uint32_t> models;
  for (const DumpFile& file : files) {
    const std::string name = file["name"_k];
    dumps.push_back(read_dump(decode_file(file["bytes"_k], name), name));
    if (const auto* model = std::get_if<GfxObjDump>(&dumps.back().content)) {
      models.push_back(model->id);
    }
  }
  const ImportedWorld imported = world_from_dumps(dumps, choices_from(uses));
  const Scenario walk = first_walk(*build_world(imported.world, Rules{}.registration));
  return imported_value(imported).with("scenario"_k = scenario_json(walk), "models"_k = models);
}

CellId cell_at(const std::string& location) { return parse_location(location, "").position.cell; }

/// `readAs` is what was understood.
auto arrival_value(const Scenario& scenario, const Location& location) {
  return Object{"scenario"_k = scenario_json(scenario), "readAs"_k = teleloc_text(location.position, location.rotation),
                "warnings"_k = location.warnings};
}

/// The scenario stands at the location, then runs the way that it faces.
auto walk_from_location(const LoadedWorld& world, const std::string& text) {
  const World& built = *world.builds().under({});
  const Location location = settle_location(parse_location(text, ""), built, "");
  return arrival_value(walk_from(location, built, ""), location);
}

/// The document's own scenario, with its start moved.
auto start_at_location(const LoadedWorld& world, const Document& document, const std::string& text) {
  Scenario scenario = scenario_from(world, document);
  Location location = settle_location(parse_location(text, ""), *world.builds().under({}), "");
  move_start(scenario, location);
  return arrival_value(scenario, location);
}

ScenarioJson first_walk_in(const LoadedWorld& world) { return scenario_json(first_walk(*world.builds().under({}))); }

std::string teleloc(const Position& position) { return teleloc_text(position); }

}  // namespace

EMSCRIPTEN_BINDINGS(imported) {
  bind<kind_of>("kindOfFile(name, bytes, whole)");
  bind<import_dumps>("importDumps(files, uses)");
  bind<cell_at>("cellAt(location)");
  bind<walk_from_location>("walkFromLocation(world, location)");
  bind<start_at_location>("startAtLocation(world, document, location)");
  bind<first_walk_in>("firstWalk(world)");
  bind<teleloc>("teleloc(position)");
}

}  // namespace footfall::wasm
