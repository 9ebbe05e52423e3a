#pragma once

#include <memory>
#include <string>
#include <vector>

#include "command.hpp"
#include "description.hpp"
#include "location_json.hpp"
#include "pitch.hpp"

// A place is a list of landblocks in the game's data files. A scenario or a link may name one instead of a world.

namespace footfall::cli {

/// The folder of the game's files, for the whole command: `--dat`, or else FOOTFALL_DAT_DIR. Empty if neither is given.
std::string& game_folder();

/// `--dat`, for each command that takes a scenario. Inline, since only the command itself links the argument parser.
inline void declare_game_folder(Arguments& arguments) {
  arguments.optional("--dat", game_folder(), "The folder of the game's files, for a place. Default: FOOTFALL_DAT_DIR");
}

/// Throws an InputError that names `file` if there is no game folder. Threads may call it at once.
std::shared_ptr<const WorldDescription> world_of_place(const std::vector<LandblockId>& place, const std::string& file,
                                                       Pitch pitch = Pitch::own);

/// Finds the ground of a place in the game's files, and tells standard error how `file`'s locations were read.
LocationHost location_host(const std::string& file);

/// Tells standard error how the location after `flag` was read.
void note_reading(const Location& location, const std::string& flag);

std::uint32_t id_argument(const std::string& flag, std::string_view text, std::string_view example);
/// `--landblock`. A whole cell id serves too, as users copy it from `/loc`. A bare landblock gives an id that ends in
/// 0000.
CellId landblock_argument(const std::string& text);

}  // namespace footfall::cli
