#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spawns/spawn_tables.hpp"

namespace footfall::cli {

/// Reads the SQL among `files`, and then `more`, in the order given. A folder stands for the `.sql` files anywhere
/// under it. What is SQL alone is taken out of `files`. Gives nothing if there is no SQL, and throws if it has no
/// spawn.
std::optional<SpawnTables> take_spawn_files(std::vector<std::string>& files, const std::vector<std::string>& more);

}  // namespace footfall::cli
