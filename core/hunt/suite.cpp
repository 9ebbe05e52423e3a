#include "hunt/suite.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "comparison.hpp"
#include "hunt/oddity.hpp"
#include "hunt/place.hpp"
#include "hunt/themes.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// Binary32 positions drift from exact ones by up to 0.008 mm a tick along each axis. A longer walk would bring a
/// right port in doubles near the 1 mm that is usually allowed.
constexpr std::size_t kMostTicks = 48;
constexpr std::size_t kLeastTicks = 8;
/// A walk goes on for this many ticks after it shows its theme, so that a wrong result has time to show.
constexpr std::size_t kLeastAftermath = 3;
constexpr std::size_t kWalksPerScenario = 20;
constexpr std::size_t kDigits = 3;

/// Another port's rounding is stood in for by moving the start this far, in metres, and scaling the speeds by this.
constexpr float kNudge = 0.0003F;
constexpr float kSpeedNudge = 0.00001F;
constexpr std::array<Vec3, 8> kNudgeWays{
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {1, 1, 0}, {-1, -1, 0}, {1, -1, 0}, {-1, 1, 0}}};

/// Where a walk shows a theme: at a site, or between the two cells of a doorway.
using Venue = std::pair<Site, CellId>;

/// A walk, and the row on which it shows a theme.
struct Lead {
  std::size_t walk = 0;
  std::size_t row = 0;
};

/// The walks that show one theme and are yet to be tried, and how many scenarios each venue has got.
struct Pool {
  std::map<Venue, std::vector<Lead>> leads;
  std::map<Venue, int> chosen;
  std::size_t scenarios = 0;
};

/// All outdoor cells count as one.
Venue doorway_between(CellId a, CellId b) {
  const auto room = [](CellId cell) { return is_interior(cell) ? cell : 0; };
  return {{std::max(room(a), room(b))}, std::min(room(a), room(b))};
}

bool is_alike(const TraceRow& a, const TraceRow& b) {
  return a.position.cell == b.position.cell && a.contact == b.contact && a.walkable == b.walkable &&
         a.sliding == b.sliding && gap_between(a, b) < 2 * kNudge;
}

Walk nudged(Walk walk, Vec3 way) {
  walk.start.origin = walk.start.origin + way * kNudge;
  for (Controls& tick : walk.ticks) {
    tick.move_x *= 1 + way.x * kSpeedNudge;
    tick.move_y *= 1 + way.y * kSpeedNudge;
  }
  return walk;
}

std::string padded(std::string text, std::size_t width, char fill) {
  return text.insert(0, width - std::min(width, text.size()), fill);
}

class SuiteMaker {
 public:
  SuiteMaker(const Scenario& base, LandblockId landblock)
      : base_(base),
        landblock_(landblock),
        world_(build_world(base)),
        solids_(survey_solids(*world_)),
        resolver_(world_, base.rules, base.mover),
        pools_(suite_themes().size()) {}

  void take_walks(std::uint64_t seed, std::size_t count) {
    std::vector<std::vector<Target>> sorts = find_targets(*world_, solids_);
    for (std::vector<Target>& sort : sorts) {
      std::erase_if(sort, [&](const Target& target) { return landblock_of(target.cell) != landblock_; });
    }
    std::erase_if(sorts, [](const std::vector<Target>& sort) { return sort.empty(); });
    for (std::size_t number = 0; number < count && !sorts.empty(); ++number) {
      Dice dice(seed, number);
      const Target& target = dice.pick(dice.pick(sorts));
      std::optional<Walk> walk = plan_walk(*world_, target, base_.dt, dice);
      if (walk && landblock_of(walk->start.cell) == landblock_) {
        add_walk(std::move(*walk));
      }
    }
  }

  /// The themes take turns, so that one doorway is not lost among a thousand slopes.
  Suite choose(std::size_t count) {
    for (bool found = true; found;) {
      found = false;
      for (std::size_t theme = 0; theme < pools_.size(); ++theme) {
        for (int turn = 0; turn < suite_themes()[theme].share && suite_.scenarios.size() < count; ++turn) {
          found = choose_one(theme) || found;
        }
      }
    }
    suite_.coverage = theme_table() + reach_text();
    return std::move(suite_);
  }

 private:
  [[nodiscard]] Site site_of(const Position& position) const {
    const Box point{position.origin, position.origin};
    return place_of(*world_, solids_in(solids_, position.cell, widened(point, 1)), position);
  }

  /// A crossing is told apart by its doorway, and open terrain by its land cell.
  [[nodiscard]] Venue venue_of(const Moment& moment) const {
    const Position& position = moment.after.position;
    if (moment.has(Feature::doorways)) {
      return doorway_between(moment.before.position.cell, position.cell);
    }
    const Site site = site_of(position);
    return {site, site.instance < 0 ? position.cell : 0};
  }

  /// Only a walk that begins standing in the clear is kept, so that a miss is about moving and not about placement.
  void add_walk(Walk walk) {
    walk.ticks.resize(std::min(walk.ticks.size(), kMostTicks));
    const Trace trace = play(resolver_, walk, base_.dt).trace;
    if (trace.size() <= kLeastTicks || !trace[0].walkable ||
        length_xy(trace[0].position.origin - walk.start.origin) > 0) {
      return;
    }
    walk.ticks.resize(trace.size() - 1);
    const std::vector<Features> features = features_by_tick(with_walk(base_, walk), world_);
    for (std::size_t theme = 0; theme < pools_.size(); ++theme) {
      for (std::size_t row = 1; row + kLeastAftermath < trace.size(); ++row) {
        if (const Moment moment{trace[row - 1], trace[row], features[row]}; suite_themes()[theme].shows(moment)) {
          pools_[theme].leads[venue_of(moment)].push_back({walks_.size(), row});
          break;
        }
      }
    }
    walks_.push_back(std::move(walk));
  }

  /// The walk up to where a nudge would first change a cell or a flag, or grow.
  Walk steady_part(Walk walk) {
    const Trace trace = play(resolver_, walk, base_.dt).trace;
    for (const Vec3 way : kNudgeWays) {
      const Trace other = play(resolver_, nudged(walk, way), base_.dt).trace;
      const auto alike = std::mismatch(trace.begin(), trace.end(), other.begin(), other.end(), is_alike).first;
      walk.ticks.resize(static_cast<std::size_t>(std::max<std::ptrdiff_t>(alike - trace.begin() - 1, 0)));
    }
    return walk;
  }

  /// From the venue that has the fewest scenarios so far. Gives false when the theme has no walk left.
  bool choose_one(std::size_t theme) {
    Pool& pool = pools_[theme];
    const auto tally = [&](const Venue& venue) { return pool.chosen.contains(venue) ? pool.chosen.at(venue) : 0; };
    // Of those, the venue that the fewest walks reached is the hardest to come by again.
    const auto need = [&](const auto& entry) { return std::pair(tally(entry.first), entry.second.size()); };
    while (!pool.leads.empty()) {
      const auto neediest = std::min_element(pool.leads.begin(), pool.leads.end(),
                                             [&](const auto& a, const auto& b) { return need(a) < need(b); });
      const Venue venue = neediest->first;
      const Lead lead = neediest->second.back();
      neediest->second.pop_back();
      if (neediest->second.empty()) {
        pool.leads.erase(neediest);
      }
      const Walk walk = used_.contains(lead.walk) ? Walk{} : steady_part(walks_[lead.walk]);
      if (walk.ticks.size() >= std::max(kLeastTicks, lead.row + kLeastAftermath)) {
        used_.insert(lead.walk);
        ++pool.chosen[venue];
        add_scenario(suite_themes()[theme], ++pool.scenarios, walk, lead.row);
        return true;
      }
    }
    return false;
  }

  void add_scenario(const Theme& theme, std::size_t number, const Walk& walk, std::size_t row) {
    Scenario scenario = with_walk(base_, walk);
    Trace trace = run_scenario(scenario, world_);
    scenario.name = std::string(theme.title) + " " + place_text(*world_, site_of(trace[row].position));
    std::vector<Features> features = features_by_tick(scenario, world_);
    suite_.scenarios.push_back(
        {suite_prefix(landblock_) + std::string(theme.name) + "-" + padded(std::to_string(number), kDigits, '0'),
         std::move(scenario), std::move(trace), std::move(features)});
  }

  [[nodiscard]] std::string theme_table() const {
    std::string table = "     Theme  Scenarios  Sites\n";
    std::string lacking;
    for (std::size_t theme = 0; theme < pools_.size(); ++theme) {
      const std::string name(suite_themes()[theme].name);
      const Pool& pool = pools_[theme];
      if (pool.scenarios == 0) {
        lacking += (lacking.empty() ? "" : ", ") + name;
      } else {
        table += padded(name, 10, ' ') + padded(std::to_string(pool.scenarios), 11, ' ') +
                 padded(std::to_string(pool.chosen.size()), 7, ' ') + "\n";
      }
    }
    return table + "\n" + (lacking.empty() ? "" : "It has no scenario for: " + lacking + ".\n");
  }

  /// How many of the landblock's cells and portals the chosen walks reach.
  [[nodiscard]] std::string reach_text() const {
    std::set<CellId> entered;
    std::set<Venue> crossed;
    for (const SuiteScenario& made : suite_.scenarios) {
      CellId last = made.trace.front().position.cell;
      for (const TraceRow& row : made.trace) {
        entered.insert(row.position.cell);
        crossed.insert(doorway_between(last, row.position.cell));
        last = row.position.cell;
      }
    }
    std::set<CellId> land;
    std::set<CellId> rooms;
    std::set<Venue> doorways;
    for (const LandblockDescription& block : base_.world->landblocks) {
      if (block.id != landblock_) {
        continue;
      }
      for (CellIndex index = 1; block.heights && index <= kCellsPerSide * kCellsPerSide; ++index) {
        land.insert(cell_id(landblock_, index));
      }
      for (const CellDescription& room : block.cells) {
        rooms.insert(cell_id(landblock_, room.index));
        for (const PortalDescription& portal : room.portals) {
          const CellId beyond = portal.to == kOutside ? 0 : cell_id(landblock_, portal.to);
          doorways.insert(doorway_between(cell_id(landblock_, room.index), beyond));
        }
      }
    }
    const auto share = [](const auto& all, const auto& reached, std::string_view noun) {
      const auto count = std::count_if(all.begin(), all.end(), [&](const auto& one) { return reached.contains(one); });
      return std::to_string(count) + " of " + count_text(std::ssize(all), noun);
    };
    const std::string outdoors = land.empty() ? "" : share(land, entered, "land cell") + (rooms.empty() ? "" : " and ");
    const std::string indoors =
        rooms.empty() ? "" : share(rooms, entered, "room") + ", and cross " + share(doorways, crossed, "doorway");
    return "The walks enter " + outdoors + indoors + ".\n";
  }

  const Scenario& base_;
  LandblockId landblock_;
  std::shared_ptr<const World> world_;
  std::vector<Solid> solids_;
  Resolver resolver_;
  std::vector<Walk> walks_;
  std::set<std::size_t> used_;
  /// For each theme.
  std::vector<Pool> pools_;
  Suite suite_;
};

}  // namespace

std::string suite_prefix(LandblockId landblock) { return lower_case(hex_text(landblock, 4)).substr(2) + "-"; }

bool is_suite_name(std::string_view name, LandblockId landblock) {
  const std::span<const Theme> themes = suite_themes();
  return std::any_of(themes.begin(), themes.end(), [&](const Theme& theme) {
    const std::string start = suite_prefix(landblock) + std::string(theme.name) + "-";
    return name.starts_with(start) && name.size() >= start.size() + kDigits &&
           name.find_first_not_of("0123456789", start.size()) == std::string_view::npos;
  });
}

Suite make_suite(const Scenario& base, LandblockId landblock, std::uint64_t seed, std::size_t count) {
  SuiteMaker maker(base, landblock);
  maker.take_walks(seed, count * kWalksPerScenario);
  return maker.choose(count);
}

}  // namespace footfall
