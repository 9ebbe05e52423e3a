// SQL of ACE's world database, and the bodies that its spawns make in a scenario.

#include "document.hpp"
#include "game_files.hpp"
#include "shared_values.hpp"
#include "spawns/spawn_bodies.hpp"

namespace footfall::wasm {
namespace {

class OpenSpawns {
 public:
  static constexpr const char* kClassName = "OpenSpawns";

  /// After an error the handle may hold a part of the file.
  void add(const Bytes& bytes, const std::string& file) { tables_->read(decode_file(bytes, file), file); }

  [[nodiscard]] std::vector<LandblockId> landblocks() const { return tables_->landblocks(); }

  /// `world` is the document's own, already loaded.
  [[nodiscard]] auto populated(const LoadedWorld& world, const Document& document, const GameFiles& game) const {
    Scenario scenario = scenario_from(world, document);
    const Populated done = populate(scenario, world.builds().under(scenario.rules), *tables_, game.data.get());
    validate_scenario(scenario);
    const auto marker_value = [](const Spawn& spawn) {
      return Object{"name"_k = spawn.name, "position"_k = spawn.position};
    };
    return Object{"scenario"_k = scenario_json(scenario),
                  "spawns"_k = done.spawns,
                  "added"_k = done.added,
                  "summary"_k = done.summary,
                  "notes"_k = each(done.notes, import_note_value),
                  "markers"_k = each(done.markers, marker_value)};
  }

 private:
  std::shared_ptr<SpawnTables> tables_ = std::make_shared<SpawnTables>();
};

OpenSpawns open_spawns() { return {}; }

}  // namespace

EMSCRIPTEN_BINDINGS(spawns) {
  BoundClass<OpenSpawns>()
      .bind<&OpenSpawns::add>("add(bytes, file)")
      .bind<&OpenSpawns::landblocks>("landblocks")
      .bind<&OpenSpawns::populated>("populated(world, document, game)");
  bind<open_spawns>("openSpawns");
}

}  // namespace footfall::wasm
