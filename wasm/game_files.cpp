// The game's data files, read in slices from the user's own disk.

#include "dat/game_data.hpp"
#include "document.hpp"
#include "imported.hpp"
#include "world_json.hpp"

namespace footfall::wasm {
namespace {

/// `{name, size, read(offset, size)}`, where `read` gives a Uint8Array, or nothing if it fails.
class SlicedFile : public ByteSource {
 public:
  explicit SlicedFile(const val& file)
      : ByteSource(file["name"].as<std::string>(), static_cast<std::uint64_t>(file["size"].as<double>())),
        file_(file) {}

 private:
  void fetch(std::uint64_t offset, std::span<char> into) override {
    const val slice = file_.call<val>("read", static_cast<double>(offset), into.size());
    const std::string bytes = slice.isUndefined() ? "" : bytes_of(slice);
    if (bytes.size() != into.size()) {
      throw InputError(name(), "", "it can no longer be read. If it has changed or moved, open it again");
    }
    std::copy(bytes.begin(), bytes.end(), into.begin());
  }

  val file_;
};

struct GameFiles {
  std::shared_ptr<GameData> data;
};

Result open_game_files(const val& files) {
  return guarded([&] {
    std::vector<std::shared_ptr<ByteSource>> sources;
    for (const val& file : emscripten::vecFromJSArray<val>(files)) {
      sources.push_back(std::make_shared<SlicedFile>(file));
    }
    return GameFiles{std::make_shared<GameData>(GameData::open(sources, ""))};
  });
}

Result has_landblock(const GameFiles& files, LandblockId id) {
  return guarded([&] { return files.data->has_landblock(id); });
}

/// `named` are the cells that must load. The pieces that the user added to the world `before`, if its text is given,
/// are kept.
Result import_landblocks(const GameFiles& files, const val& ids, const val& named, const std::string& before,
                         const val& report) {
  return guarded([&] {
    ImportedWorld imported = files.data->import_place(emscripten::vecFromJSArray<LandblockId>(ids),
                                                      emscripten::vecFromJSArray<CellId>(named), progress_to(report));
    if (!before.empty()) {
      Link link{.scenario = {.world = std::make_shared<const WorldDescription>(read_world(before, ""))}};
      fill_place(link, std::move(imported.world));
      imported.world = *link.scenario.world;
    }
    val value = imported_value(imported);
    value.set("bytesRead", static_cast<double>(files.data->bytes_read()));
    return value;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(game_files) {
  emscripten::class_<GameFiles>("GameFiles")
      .function("hasLandblock(id)", &has_landblock)
      .function("importLandblocks(ids, named, before, report)", &import_landblocks);
  emscripten::function("openGameFiles(files)", &open_game_files);
}

}  // namespace footfall::wasm
