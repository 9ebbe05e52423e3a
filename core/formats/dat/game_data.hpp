#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "imported_world.hpp"
#include "model_library.hpp"
#include "mover.hpp"
#include "text_scan.hpp"

namespace footfall {

inline constexpr std::string_view kCellFileName = "client_cell_1.dat";
inline constexpr std::string_view kPortalFileName = "client_portal.dat";

struct ReliefMap;

/// The game's cell file and portal file, open for reading. Every error is an InputError.
class GameData {
 public:
  GameData(std::shared_ptr<ByteSource> cell_file, std::shared_ptr<ByteSource> portal_file);

  /// Finds the two among `files`: by their usual names in any letter case, or else by their headers. `folder` names
  /// the lot in messages.
  static GameData open(std::span<const std::shared_ptr<ByteSource>> files, const std::string& folder);

  bool has_landblock(LandblockId id);

  /// The landblocks within `radius` of `center` each way that the cell file has, in id order. It must have `center`.
  std::vector<LandblockId> landblocks_around(LandblockId center, std::int64_t radius);

  /// A world of those landblocks, in id order whatever order they are given in.
  ImportedWorld import_landblocks(std::vector<LandblockId> ids, const ReportProgress& progress = {});
  /// The same, with the cells that a landblock holds past its own count of them, if any of those is `named`. `pitch`
  /// poses tilted scenery.
  ImportedWorld import_place(std::vector<LandblockId> ids, const std::vector<CellId>& named, Pitch pitch = Pitch::own,
                             const ReportProgress& progress = {});

  /// Of the whole cell file: see relief_map.hpp. `progress` counts landblocks, once they have all been found.
  ReliefMap relief_map(const ReportProgress& progress = {});

  /// The human male's spheres and step heights, if the portal file has them.
  std::optional<Mover> human();

  /// The portal file.
  dat::ModelLibrary& models() { return models_; }

  /// From both files, so far.
  [[nodiscard]] std::uint64_t bytes_read() const;

 private:
  void require_landblock(LandblockId id);

  dat::Archive cell_file_;
  dat::ModelLibrary models_;
};

}  // namespace footfall
