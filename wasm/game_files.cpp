// The game's data files, read in slices from the user's own disk.

#include "dat/game_data.hpp"
#include "document.hpp"
#include "shared_values.hpp"

namespace footfall::wasm {
namespace {

/// It gives nothing if it fails.
using ReadSlice = std::function<std::optional<Bytes>(std::uint64_t offset, std::size_t size)>;
using FileValue = Object<Field<"name", std::string>, Field<"size", std::uint64_t>, Field<"read", ReadSlice>>;

class SlicedFile : public ByteSource {
 public:
  explicit SlicedFile(const FileValue& file) : ByteSource(file["name"_k], file["size"_k]), read_(file["read"_k]) {}

 private:
  void fetch(std::uint64_t offset, std::span<char> into) override {
    const std::string bytes = maybe(read_(offset, into.size()), bytes_of).value_or("");
    if (bytes.size() != into.size()) {
      throw InputError(name(), "", "it can no longer be read. If it has changed or moved, open it again");
    }
    std::copy(bytes.begin(), bytes.end(), into.begin());
  }

  ReadSlice read_;
};

struct GameFiles {
  static constexpr const char* kClassName = "GameFiles";

  std::shared_ptr<GameData> data;
};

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

}  // namespace

EMSCRIPTEN_BINDINGS(game_files) {
  BoundClass<GameFiles>()
      .bind<has_landblock>("hasLandblock(id)")
      .bind<import_landblocks>("importLandblocks(ids, named, ownPitch, before, report)");
  bind<open_game_files>("openGameFiles(files)");
}

}  // namespace footfall::wasm
