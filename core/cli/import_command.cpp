#include <algorithm>
#include <memory>

#include "build_world.hpp"
#include "command.hpp"
#include "console.hpp"
#include "file_kind.hpp"
#include "files.hpp"
#include "first_walk.hpp"
#include "game_files.hpp"
#include "input_error.hpp"
#include "openac/capture_geometry.hpp"
#include "openac/dump_world.hpp"
#include "places.hpp"
#include "scenario_json.hpp"
#include "spawn_files.hpp"
#include "spawns/spawn_bodies.hpp"
#include "text.hpp"
#include "world_json.hpp"

namespace footfall::cli {
namespace {

struct ImportOptions {
  std::vector<std::string> files;
  std::string shell;
  std::vector<std::string> placements;
  std::string dat;
  std::string landblock;
  std::string at;
  std::int64_t radius = 0;
  std::string rules;
  std::vector<std::string> sql;
};

ImportedWorld import_game_data(const ImportOptions& options) {
  if (!options.files.empty()) {
    throw InputError("", "--dat", "give either dumps or the game's files, not both");
  }
  if (options.landblock.empty()) {
    throw InputError("", "--landblock", "it is needed with --dat, as in --landblock 0xA9B4, or else --at LOCATION");
  }
  const CellId center = landblock_argument(options.landblock);
  const Rules rules = rules_if_given("--rules", options.rules).value_or(Rules());
  GameData data = open_game_data(options.dat);
  return data.import_place(data.landblocks_around(landblock_of(center), options.radius), {center}, rules.pitch);
}

/// `ID=LOCATION`, or `ID*SCALE=LOCATION`.
ModelPlacement placement_argument(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view model = text.substr(0, equals);
  const std::size_t star = model.find('*');
  const std::optional<float> scale = star == std::string_view::npos ? 1.0F : parse_number(model.substr(star + 1));
  if (equals == std::string_view::npos || !scale) {
    throw InputError("", "--place", in_quotes(text) + " is not ID=LOCATION or ID*SCALE=LOCATION");
  }
  return {id_argument("--place", model.substr(0, star), "0x01000AC5"),
          parse_location(text.substr(equals + 1), "--place"), *scale};
}

DumpChoices dump_choices(const ImportOptions& options) {
  DumpChoices choices;
  if (!options.shell.empty()) {
    choices.shell = id_argument("--shell", options.shell, "0x01000AC5");
  }
  for (const std::string& text : options.placements) {
    choices.placements.push_back(placement_argument(text));
  }
  return choices;
}

/// A folder stands for its `.json` files.
std::vector<std::filesystem::path> expand_folders(const std::vector<std::string>& names) {
  std::vector<std::filesystem::path> paths;
  for (const std::string& name : names) {
    std::error_code not_a_folder;
    for (const auto& entry : std::filesystem::directory_iterator(name, not_a_folder)) {
      if (has_extension(entry.path(), ".json")) {
        paths.push_back(entry.path());
      }
    }
    if (not_a_folder) {
      paths.emplace_back(name);
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

Dump load_dump(FileKind kind, const std::string& text, const std::string& file) {
  if (kind == FileKind::cell_data || kind == FileKind::portal_data) {
    throw InputError(file, "", "this is one of the game's data files: give its folder to --dat");
  }
  if (kind == FileKind::cell_log) {
    throw InputError(file, "", "this is a cell log, not a dump: give it to `footfall cells`");
  }
  if (kind == FileKind::recording) {
    throw InputError(file, "", "this is a position log, not a dump: give it to `footfall track`");
  }
  return read_dump(text, file);
}

ImportedWorld import_dumps(const ImportOptions& options) {
  if (!options.landblock.empty()) {
    throw InputError("", options.at.empty() ? "--landblock" : "--at", "it needs --dat, the folder of the game's files");
  }
  if (!options.rules.empty()) {
    throw InputError("", "--rules", "it needs --dat, since it poses scenery, which only the game's files have");
  }
  std::vector<Dump> dumps;
  std::vector<Capture> captures;
  for (const std::filesystem::path& path : expand_folders(options.files)) {
    const std::string text = read_text(path);
    const FileKind kind = kind_of_file(path.string(), text).value_or(FileKind::unknown);
    if (kind == FileKind::capture || kind == FileKind::mixed_log) {
      captures.push_back(read_capture(text, path.string()));
    } else {
      dumps.push_back(load_dump(kind, text, path.string()));
    }
  }
  if (dumps.empty()) {
    throw InputError(options.files.empty() ? "" : options.files[0], "",
                     "there is no dump to import: give cell or GfxObj dumps, or --dat and --landblock");
  }
  ImportedWorld imported = world_from_dumps(dumps, dump_choices(options));
  for (const Capture& capture : captures) {
    add_recovered(imported, recover_geometry(capture, *build_world(imported.world, Rules{}.registration)));
    validate_import(imported, "the captures");
  }
  return imported;
}

ImportedWorld noted_world(const ImportOptions& options) {
  ImportedWorld imported = options.dat.empty() ? import_dumps(options) : import_game_data(options);
  note_each(imported.notes);
  warn_of_unsound_world(imported.world, "the imported world");
  if (!options.at.empty()) {
    const auto world = build_world(imported.world, Rules{}.registration);
    note_reading(settle_location(parse_location(options.at, "--at"), *world, "--at"), "--at");
  }
  return imported;
}

/// With dumps, the game's files supply only the spawns' shapes.
Scenario import_with_spawns(ImportOptions options, const SpawnTables& spawns) {
  const std::string folder = options.dat.empty() ? game_folder() : options.dat;
  if (folder.empty() && options.files.empty()) {
    throw InputError("", "--dat",
                     "it is needed with SQL, since the world and the spawns' shapes are in the game's files");
  }
  options.dat = options.files.empty() ? folder : "";
  if (const std::vector<LandblockId> ids = spawns.landblocks(); options.files.empty() && options.landblock.empty()) {
    if (ids.size() > 1) {
      throw InputError("", "--landblock",
                       "it is needed, since the SQL has spawns in " + id_list({ids.begin(), ids.end()}, 4));
    }
    options.landblock = hex_text(ids.front(), 4);
  }
  const auto description = std::make_shared<const WorldDescription>(noted_world(options).world);
  const Rules rules = rules_if_given("--rules", options.rules).value_or(Rules());
  const std::shared_ptr<const World> world = build_world(*description, rules.for_build());
  Scenario scenario =
      options.at.empty() ? first_walk(*world) : walk_from(parse_location(options.at, "--at"), *world, "--at");
  scenario.world = description;
  scenario.rules = rules;
  std::optional<GameData> game = folder.empty() ? std::nullopt : std::optional(open_game_data(folder));
  const Populated populated = populate(scenario, world, spawns, game ? &*game : nullptr);
  note(populated.summary);
  note_each(populated.notes);
  validate_scenario(scenario);
  return scenario;
}

Exit import_world(ImportOptions options) {
  const std::optional<SpawnTables> spawns = take_spawn_files(options.files, options.sql);
  if (!options.at.empty() && options.landblock.empty() && options.files.empty()) {
    options.landblock = hex_text(parse_location(options.at, "--at").position.cell);
  }
  print(spawns ? write_scenario(import_with_spawns(options, *spawns)) : write_world(noted_world(options).world));
  return Exit::success;
}

}  // namespace

void import_command(Arguments& arguments) {
  auto& options = arguments.command<ImportOptions>(
      "import", "Print a world made from OpenAC dumps or the game's data files, or a scenario with a server's spawns",
      import_world);
  arguments.optional("FILE", options.files,
                     "OpenAC cell and GfxObj dumps, or their folder. A capture adds the ground that it stood on. Or "
                     "SQL of ACE's world database, or folders of it");
  arguments.optional("--sql", options.sql, "More SQL. With any, it prints a scenario whose bodies are the spawns");
  arguments.optional("--shell", options.shell, "The GfxObj, by id, that is the building's outside");
  arguments.optional("--place", options.placements, "Stand a GfxObj somewhere: ID=LOCATION, or ID*SCALE=LOCATION");
  arguments.optional("--dat", options.dat, "The folder of client_cell_1.dat and client_portal.dat");
  arguments.optional("--landblock", options.landblock,
                     "With --dat, the landblock, such as 0xA9B4, or one of its cells");
  arguments.optional("--at", options.at, "A pasted LOCATION. It picks the landblock, and with SQL it is the start");
  arguments.optional("--radius", options.radius, "With --dat, how many landblocks to add each way");
  arguments.optional("--rules", options.rules, "With --dat, RULES whose pitch poses tilted scenery. Default: retail");
}

}  // namespace footfall::cli
