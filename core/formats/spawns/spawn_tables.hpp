#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "spawn.hpp"

namespace footfall {

/// Whether a text has a statement about one of the tables that SpawnTables reads.
bool names_spawn_tables(std::string_view text);

/// What ACE's world database says stands where, gathered from any number of its SQL files.
class SpawnTables {
 public:
  /// A later file replaces what an earlier one said. `text` is UTF-8. Throws an InputError that names the line of a bad
  /// statement, and may then have kept the statements before it.
  void read(std::string_view text, const std::string& file);

  /// Those that have a spawn, by rising id.
  [[nodiscard]] std::vector<LandblockId> landblocks() const;
  /// In the order of their rows.
  [[nodiscard]] std::vector<Spawn> spawns_in(LandblockId id) const;

 private:
  friend class SpawnSqlReader;

  struct Instance {
    std::uint32_t id = 0;
    std::uint32_t weenie = 0;
    Position position;
    Quaternion rotation;
  };

  struct Weenie {
    /// Nothing but properties were given without it.
    bool is_begun = false;
    std::uint32_t type = 0;
    std::string name;
    std::uint32_t setup = 0;
    float scale = 1;
    std::uint32_t state = 0x400C08;
    /// By the number of the property.
    std::map<std::uint32_t, bool> switches;
  };

  [[nodiscard]] Spawn spawn_of(const Instance& instance) const;

  std::map<LandblockId, std::vector<Instance>> instances_;
  std::map<std::uint32_t, Weenie> weenies_;
};

}  // namespace footfall
