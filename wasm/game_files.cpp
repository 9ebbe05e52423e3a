// The game's data files, read in slices from the user's own disk.

#include "game_files.hpp"

#include "dat/relief_map.hpp"
#include "document.hpp"
#include "location.hpp"
#include "shared_values.hpp"

namespace footfall::wasm {
namespace {

GameFiles open_game_files(const std::vector<FileValue>& files) {
  std::vector<std::shared_ptr<ByteSource>> sources(files.size());
  std::ranges::transform(files, sources.begin(), [](const auto& file) { return std::make_shared<SlicedFile>(file); });
  return {std::make_shared<GameData>(GameData::open(sources, ""))};
}

bool has_landblock(const GameFiles& files, LandblockId id) { return files.data->has_landblock(id); }

/// `named` are the cells that must load. The pieces that the user added to the world `before`, if its text is given,
/// are kept.
auto import_landblocks(const GameFiles& files, const std::vector<LandblockId>& ids, const std::vector<CellId>& named,
                       bool own_pitch, const std::string& before, const ReportProgress& report) {
  ImportedWorld imported = files.data->import_place(ids, named, own_pitch ? Pitch::own : Pitch::world, report);
  if (!before.empty()) {
    Link link{.scenario = {.world = std::make_shared<const WorldDescription>(read_world(before, ""))}};
    fill_place(link, std::move(imported.world));
    imported.world = *link.scenario.world;
  }
  return imported_value(imported).with("place"_k = ids, "ownPitch"_k = imported.scenery_pitch == Pitch::own,
                                       "bytesRead"_k = files.data->bytes_read());
}

auto relief_map(const GameFiles& files, const ReportProgress& report) {
  const ReliefMap map = files.data->relief_map(report);
  const auto dungeon_value = [](const MapDungeon& one) { return Object{"id"_k = one.id, "cells"_k = one.cells}; };
  return Object{"west"_k = map.west,
                "south"_k = map.south,
                "columns"_k = map.columns,
                "rows"_k = map.rows,
                "blocks"_k = typed_array(map.blocks),
                "levels"_k = typed_array(map.levels),
                "covers"_k = typed_array(map.covers),
                "heights"_k = typed_array(map.heights),
                "dungeons"_k = each(map.dungeons, dungeon_value),
                "unreadable"_k = map.unreadable,
                "bytesRead"_k = files.data->bytes_read()};
}

/// Of a land cell, by its column and row in the whole world.
std::string map_coordinates(int x, int y) {
  const auto middle = [](int square) { return (static_cast<float>(square % kCellsPerSide) + 0.5F) * kLandCellSize; };
  return map_coordinates_text({land_cell_id({x, y}), {middle(x), middle(y), 0}}).value_or("");
}

}  // namespace

EMSCRIPTEN_BINDINGS(game_files) {
  BoundClass<GameFiles>()
      .bind<has_landblock>("hasLandblock(id)")
      .bind<relief_map>("reliefMap(report)")
      .bind<import_landblocks>("importLandblocks(ids, named, ownPitch, before, report)");
  bind<map_coordinates>("mapCoordinates(x, y)");
  bind<open_game_files>("openGameFiles(files)");
}

}  // namespace footfall::wasm
