#include "game_data.hpp"

#include <algorithm>
#include <utility>

#include "dat_limits.hpp"
#include "input_error.hpp"
#include "landblock_import.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr std::uint32_t kHumanMale = 0x02000001;
constexpr int kLastBlock = 0xFE;

std::string base_name(const ByteSource& file) {
  return lower_case(file.name().substr(file.name().find_last_of("/\\") + 1));
}

std::shared_ptr<ByteSource> pick_file(std::span<const std::shared_ptr<ByteSource>> files, std::string_view usual_name,
                                      dat::ArchiveKind kind, const std::string& folder) {
  auto found =
      std::find_if(files.begin(), files.end(), [&](const auto& file) { return base_name(*file) == usual_name; });
  if (found == files.end()) {
    found =
        std::find_if(files.begin(), files.end(), [&](const auto& file) { return dat::archive_kind(*file) == kind; });
  }
  if (found == files.end()) {
    std::string cause = std::string(usual_name) + " is missing: both " + std::string(kCellFileName) + " and " +
                        std::string(kPortalFileName) + " are needed";
    for (const auto& file : files) {
      if (dat::archive_kind(*file).value_or(dat::ArchiveKind::other) == dat::ArchiveKind::other) {
        cause += ", and " + base_name(*file) + " is neither";
      }
    }
    throw InputError(folder, "", cause);
  }
  return *found;
}

}  // namespace

GameData::GameData(std::shared_ptr<ByteSource> cell_file, std::shared_ptr<ByteSource> portal_file)
    : cell_file_(std::move(cell_file), dat::ArchiveKind::cell), models_(std::move(portal_file)) {}

GameData GameData::open(std::span<const std::shared_ptr<ByteSource>> files, const std::string& folder) {
  return {pick_file(files, kCellFileName, dat::ArchiveKind::cell, folder),
          pick_file(files, kPortalFileName, dat::ArchiveKind::portal, folder)};
}

bool GameData::has_landblock(LandblockId id) {
  return names_a_cell(cell_id(id, 1)) && cell_file_.contains(dat::terrain_id(id));
}

std::vector<LandblockId> GameData::landblocks_around(LandblockId center, std::int64_t radius) {
  if (radius < 0 || radius > dat::limits::kRadius) {
    throw InputError("", "radius", "it must be from 0 to " + std::to_string(dat::limits::kRadius) + " landblocks");
  }
  require_landblock(center);
  const int reach = static_cast<int>(radius);
  const int center_x = block_x(cell_id(center, 1));
  const int center_y = block_y(cell_id(center, 1));
  std::vector<LandblockId> ids;
  for (int x = std::max(center_x - reach, 0); x <= std::min(center_x + reach, kLastBlock); ++x) {
    for (int y = std::max(center_y - reach, 0); y <= std::min(center_y + reach, kLastBlock); ++y) {
      if (const auto id = static_cast<LandblockId>(x * 256 + y); has_landblock(id)) {
        ids.push_back(id);
      }
    }
  }
  return ids;
}

ImportedWorld GameData::import_landblocks(std::vector<LandblockId> ids, const ReportProgress& progress) {
  return import_place(std::move(ids), {}, Pitch::own, progress);
}

ImportedWorld GameData::import_place(std::vector<LandblockId> ids, const std::vector<CellId>& named, Pitch pitch,
                                     const ReportProgress& progress) {
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  dat::LandblockImport gathered(cell_file_, models_, pitch);
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (progress) {
      progress(i, ids.size());
    }
    require_landblock(ids[i]);
    gathered.add(ids[i], named);
  }
  return gathered.finish();
}

std::optional<Mover> GameData::human() {
  const std::optional<dat::Setup> setup = models_.setup(kHumanMale);
  if (!setup || setup->spheres.empty()) {
    return std::nullopt;
  }
  Mover mover{.sphere_count = std::min<std::size_t>(setup->spheres.size(), 2),
              .step_up = setup->step_up,
              .step_down = setup->step_down};
  std::copy_n(setup->spheres.begin(), mover.sphere_count, mover.sphere_slots.begin());
  return mover;
}

std::uint64_t GameData::bytes_read() const { return cell_file_.source().bytes_read() + models_.source().bytes_read(); }

void GameData::require_landblock(LandblockId id) {
  if (!has_landblock(id)) {
    throw InputError(cell_file_.source().name(), "", "the file has no landblock " + hex_text(id, 4));
  }
}

}  // namespace footfall
