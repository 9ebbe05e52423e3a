#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "hunt/oddity.hpp"
#include "hunt/place.hpp"
#include "side.hpp"

// Seeded walks in search of oddities. A walk depends on the seed and its own number alone, so a host may share the
// numbers out among threads in any way and get the same findings.

namespace footfall {

/// With one set of rules, everything is A's. A divergence takes both.
enum class Whose : std::uint8_t { both, a, b };

/// What sightings are grouped by.
struct Topic {
  Oddity oddity{};
  Whose whose{};
  Site place;

  /// The side to show it by: 0 for A and 1 for B.
  [[nodiscard]] std::size_t side() const { return whose == Whose::b || is_divergence(oddity) ? 1 : 0; }

  auto operator<=>(const Topic&) const = default;
};

struct Sighting {
  Topic topic;
  std::size_t row = 0;
};

struct Group {
  std::int64_t sightings = 0;
  /// The lowest numbers of the walks that had one. Each is shrunk, and the shortest is kept.
  std::vector<std::int64_t> first_walks;

  bool operator==(const Group&) const = default;
};

struct Tally {
  /// Walks for which no start could be found.
  std::int64_t unplaced = 0;
  std::map<Topic, Group> groups;

  /// The order in which tallies are added does not matter.
  void add(const Tally& other);
};

struct Finding {
  Topic topic;
  /// Under the rules of the topic's side.
  Scenario scenario;
  /// How many walks showed it.
  std::int64_t sightings = 0;
  /// The tick on which the scenario does.
  std::int64_t tick = 0;
  /// The scenario under each of the hunt's sides.
  Runs runs;
};

/// Walks from these numbers on are at a door that is shut in a doorway, and are shots. Neither takes a frame rate.
inline constexpr std::int64_t kFirstDoorWalk = std::int64_t{1} << 40;
inline constexpr std::int64_t kFirstShot = std::int64_t{2} << 40;

/// Its methods may be called from several threads at once.
class Hunt {
 public:
  /// `base` gives the world, the mover, any other bodies and the tick length. `sides` are one or two sets of rules. The
  /// walks are by the game's keys if `by_keys` asks for that, or if `base` is keyed.
  Hunt(Scenario base, std::vector<Rules> sides, std::uint64_t seed, bool by_keys = false);

  [[nodiscard]] bool walks_by_keys() const { return by_keys_; }

  [[nodiscard]] bool has_doorways() const { return !doors_.empty(); }

  [[nodiscard]] const World& world() const { return *worlds_.front(); }

  /// What this world lacks and the hunt therefore does not look for, in sentences. Empty if there is nothing.
  [[nodiscard]] std::string left_out() const;

  /// Takes the walks numbered from `first` up to, but not including, `last`.
  [[nodiscard]] Tally take_walks(std::int64_t first, std::int64_t last) const;

  /// The fewest ticks found that still show the topic. The group is one that this hunt tallied.
  [[nodiscard]] Finding shrink(const Topic& topic, const Group& group) const;

 private:
  class Walker;

  [[nodiscard]] Finding finding_of(const Topic& topic, Walk walk) const;
  [[nodiscard]] SideRun run_of(const Scenario& scenario, std::size_t side) const;

  Scenario base_;
  std::vector<Rules> sides_;
  std::uint64_t seed_;
  bool by_keys_;
  std::vector<std::shared_ptr<const World>> worlds_;
  std::vector<Solid> solids_;
  std::vector<std::vector<Target>> targets_;
  std::set<CellId> rooms_without_shell_;
  std::vector<ShutDoor> doors_;
};

}  // namespace footfall
