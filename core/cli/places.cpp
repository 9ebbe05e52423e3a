#include "places.hpp"

#include <mutex>
#include <utility>

#include "build_world.hpp"
#include "console.hpp"
#include "game_files.hpp"
#include "input_error.hpp"
#include "text.hpp"

namespace footfall::cli {

std::string& game_folder() {
  static std::string folder = environment_variable("FOOTFALL_DAT_DIR");
  return folder;
}

std::shared_ptr<const WorldDescription> world_of_place(const std::vector<LandblockId>& place, const std::string& file,
                                                       Pitch pitch) {
  if (game_folder().empty()) {
    throw InputError(file, "",
                     "this is at a place in the game, " + id_list({place.begin(), place.end()}, 4) +
                         ": give --dat DIR, or set FOOTFALL_DAT_DIR, for the folder with your " +
                         std::string(kCellFileName) + " and " + std::string(kPortalFileName));
  }
  // The scenarios of a suite all name one place, so the last is kept.
  static std::mutex in_use;
  static std::pair<std::vector<LandblockId>, Pitch> last_place;
  static std::shared_ptr<const WorldDescription> last_world;
  const std::scoped_lock lock(in_use);
  if (std::pair(place, pitch) != last_place) {
    last_world =
        std::make_shared<const WorldDescription>(open_game_data(game_folder()).import_place(place, {}, pitch).world);
    last_place = {place, pitch};
  }
  return last_world;
}

LocationHost location_host(const std::string& file) {
  return {[file](const std::vector<LandblockId>& place) {
            return build_world(*world_of_place(place, file), Rules{}.registration);
          },
          [file](const std::string& line) { note(file.empty() ? line : file + ": " + line); }};
}

void note_reading(const Location& location, const std::string& flag) {
  for (const std::string& line : reading_of(location, flag)) {
    note(line);
  }
}

std::uint32_t id_argument(const std::string& flag, std::string_view text, std::string_view example) {
  const std::optional<std::uint32_t> id = parse_hex(trimmed(text));
  if (!id) {
    throw InputError("", flag, in_quotes(text) + " is not an id in hex, such as " + std::string(example));
  }
  return *id;
}

CellId landblock_argument(const std::string& text) {
  const std::uint32_t id = id_argument("--landblock", text, "0xA9B4");
  const std::size_t digits = trimmed(text).size() - (lower_case(text).find("0x") == std::string::npos ? 0 : 2);
  if (id > 0xFFFF && digits < 8) {
    throw InputError("", "--landblock", in_quotes(text) + " is not a landblock, such as 0xA9B4");
  }
  return id > 0xFFFF ? id : cell_id(static_cast<LandblockId>(id), 0);
}

}  // namespace footfall::cli
