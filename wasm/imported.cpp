// Dumps and locations, and telling files apart.

#include "imported.hpp"

#include "build_world.hpp"
#include "document.hpp"
#include "file_kind.hpp"
#include "first_walk.hpp"
#include "openac/dump_world.hpp"
#include "text.hpp"
#include "world_json.hpp"

namespace footfall::wasm {

val imported_value(const ImportedWorld& imported) {
  JsonWriter out;
  out.begin_object().key("notes").array(imported.notes, [&](const ImportNote& note) {
    out.begin_object().key("kind").string(note_kind_name(note.kind)).key("text").string(note.text).end_object();
  });
  out.key("deadEnds").array(imported.dead_ends, [&](const DeadEnd& end) {
    out.begin_object().key("missing").integer(end.missing);
    out.key("outline").array(end.outline, [&](Vec3 corner) { out.vec3(corner); }).end_object();
  });
  val value = parsed(out.end_object().text());
  value.set("world", write_world(imported.world));
  return value;
}

val walk_value(Scenario scenario) {
  scenario.world = std::make_shared<const WorldDescription>();
  return scenario_value(scenario)["scenario"];
}

ReportProgress progress_to(const val& report) {
  return [report](std::size_t done, std::size_t total) { report(done, total); };
}

namespace {

/// A FileKind's name, or "" if the rest of the file is needed to tell. A file of no known kind is an error.
TextResult kind_of(const std::string& name, const Bytes& bytes, bool whole) {
  return guarded<TextResult>([&] {
    const std::string content = bytes_of(bytes);
    const std::optional<FileKind> kind = kind_of_file(name, content, whole);
    if (kind == FileKind::unknown) {
      refuse_unknown_file(name, content);
    }
    return std::string(kind ? file_kind_name(*kind) : "");
  });
}

/// `uses` holds a `{model, shell, location}` for each GfxObj that the user has given a use.
DumpChoices choices_from(const val& uses) {
  DumpChoices choices;
  for (const val& use : emscripten::vecFromJSArray<val>(uses)) {
    const auto model = use["model"].as<std::uint32_t>();
    if (use["shell"].isTrue()) {
      choices.shell = model;
    } else {
      choices.placements.push_back({model, parse_location(use["location"].as<std::string>(), "")});
    }
  }
  return choices;
}

/// Each file is `{name, bytes}`. The result also has `scenario`, and the ids of the GfxObjs as `models`.
Result import_dumps(const val& files, const val& uses) {
  return guarded([&] {
    std::vector<Dump> dumps;
    std::vector<std::uint32_t> models;
    for (const val& file : emscripten::vecFromJSArray<val>(files)) {
      const auto name = file["name"].as<std::string>();
      dumps.push_back(read_dump(decode_text(bytes_of(file["bytes"]), name), name));
      if (const auto* model = std::get_if<GfxObjDump>(&dumps.back().content)) {
        models.push_back(model->id);
      }
    }
    const ImportedWorld imported = world_from_dumps(dumps, choices_from(uses));
    val value = imported_value(imported);
    value.set("scenario", walk_value(first_walk(*build_world(imported.world, Rules{}.registration))));
    value.set("models", val::array(models));
    return value;
  });
}

Result cell_at(const std::string& location) {
  return guarded([&] { return parse_location(location, "").position.cell; });
}

/// `{scenario, readAs, warnings}`.
Result walk_from_location(const LoadedWorld& world, const std::string& text) {
  return guarded([&] {
    const World& built = *world.builds().under({});
    const Location location = settle_location(parse_location(text, ""), built, "");
    val value = val::object();
    value.set("scenario", walk_value(walk_from(location, built, "")));
    value.set("readAs", teleloc_text(location.position, location.rotation));
    value.set("warnings", val::array(location.warnings));
    return value;
  });
}

Result first_walk_in(const LoadedWorld& world) {
  return guarded([&] { return walk_value(first_walk(*world.builds().under({}))); });
}

std::string teleloc(CellId cell, float x, float y, float z) { return teleloc_text({cell, {x, y, z}}); }

}  // namespace

EMSCRIPTEN_BINDINGS(imported) {
  emscripten::function("kindOfFile(name, bytes, whole)", &kind_of);
  emscripten::function("importDumps(files, uses)", &import_dumps);
  emscripten::function("cellAt(location)", &cell_at);
  emscripten::function("walkFromLocation(world, location)", &walk_from_location);
  emscripten::function("firstWalk(world)", &first_walk_in);
  emscripten::function("teleloc(cell, x, y, z)", &teleloc);
}

}  // namespace footfall::wasm
