#include "hunt/traps.hpp"

#include <algorithm>

#include "hunt/missing_shell.hpp"
#include "hunt/place.hpp"
#include "hunt/ways_out.hpp"
#include "motion.hpp"
#include "rules_text.hpp"
#include "stall.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// How far the search reaches each way from an exact location, and from the middle of a map coordinate's square.
constexpr float kRoundSpot = 4;
constexpr float kHalfMapSquare = 12;
constexpr float kAnyHeight = 10'000;
/// A mover is wedged if so many of the eight directions do not move it so many metres.
constexpr int kWedgedWays = 6;
constexpr float kBudge = 0.05F;
constexpr std::size_t kMostTraps = 12;
constexpr int kTrapStartsTried = 8;
constexpr std::array kCompassNames{"East", "North-east", "North", "North-west",
                                   "West", "South-west", "South", "South-east"};
constexpr std::array kClockwiseFromNorth{2, 1, 0, 7, 6, 5, 4, 3};
constexpr std::array kHoldTitles{"Shut in", "Shut in by a body", "Only a jump leads out",
                                 "Wedged",  "No room to stand",  "Not trapped"};

Walk followed_by(Walk walk, const Ticks& ticks) {
  walk.ticks.insert(walk.ticks.end(), ticks.begin(), ticks.end());
  return walk;
}

/// A trap as the walks meet it.
struct Catch {
  Walk walk;
  /// Otherwise it is a wedge.
  bool is_shut_in = false;
  /// Where the mover can get to while it is caught. Two catches that share any of it are one trap.
  std::set<Footprint> reached;
  std::int64_t sightings = 1;
};

class Trapper {
 public:
  Trapper(Scenario base, std::shared_ptr<const World> world, const Location& location)
      : base_(std::move(base)), world_(std::move(world)), solids_(survey_solids(*world_)), location_(location) {
    const Vec3 reach =
        location.from_map ? Vec3{kHalfMapSquare, kHalfMapSquare, kAnyHeight} : Vec3{kRoundSpot, kRoundSpot, kRoundSpot};
    area_ = {location.position.origin - reach, location.position.origin + reach};
    for (std::vector<Target> sort : find_targets(*world_, solids_)) {
      std::erase_if(sort, [&](const Target& target) {
        const Vec3 from = seen_from(frame(), {target.cell, target.from});
        const Vec3 to = seen_from(frame(), {target.cell, target.to});
        return !overlap(area_, {least_of(from, to), most_of(from, to)});
      });
      if (!sort.empty()) {
        targets_.push_back(std::move(sort));
      }
    }
  }

  [[nodiscard]] const Box& area() const { return area_; }
  [[nodiscard]] bool is_full() const { return catches_.size() >= kMostTraps; }

  /// The location itself. It comes before any walk.
  SpotTried try_location() {
    Walk walk{.start = location_.position, .character = base_.character};
    std::optional<Simulation> simulation = begin(base_, walk);
    if (!simulation) {
      const Scenario scenario = with_walk(base_, followed_by(walk, {Controls{}}));
      TickReplay replay(scenario, world_);
      return {Hold::no_room, walk.start, title(Hold::no_room, walk.start), explain_stall(replay, 0).sentence, scenario};
    }
    settle(*simulation, walk);
    look(*simulation, walk);
    is_caught_at_location_ = !catches_.empty();
    return describe(walk);
  }

  /// False if no start could be placed.
  bool take_walk(Dice dice) {
    for (int tried = 0; tried < kTrapStartsTried; ++tried) {
      const Target target = draw_target(dice);
      const std::optional<Walk> plan =
          base_.character ? plan_keyed_walk(*world_, target, base_, dice) : plan_walk(*world_, target, base_.dt, dice);
      if (std::optional<Simulation> simulation = plan && covers(plan->start, 3) ? begin(base_, *plan) : std::nullopt) {
        follow(*simulation, *plan);
        return true;
      }
    }
    return false;
  }

  void add_traps(std::vector<SpotTried>& spots) const {
    for (std::size_t i = 0; i < catches_.size(); ++i) {
      const bool is_location = i == 0 && is_caught_at_location_;
      (is_location ? spots.front() : spots.emplace_back(describe(catches_[i].walk))).sightings =
          catches_[i].sightings - (is_location ? 1 : 0);
    }
    std::stable_sort(spots.begin() + 1, spots.end(), [&](const SpotTried& left, const SpotTried& right) {
      return metres_to(left.position) < metres_to(right.position);
    });
  }

 private:
  [[nodiscard]] CellId frame() const { return location_.position.cell; }
  [[nodiscard]] float metres_to(const Position& at) const { return length(displacement(location_.position, at)); }

  [[nodiscard]] bool covers(const Position& position, float margin) const {
    const Vec3 at = seen_from(frame(), position);
    return overlap(widened(area_, margin), {at, at});
  }

  [[nodiscard]] std::optional<Simulation> begin(const Scenario& base, const Walk& walk) const {
    try {
      return Simulation(with_walk(base, {walk.start, {Controls{}}, walk.character, walk.heading}), world_);
    } catch (const PlacementError&) {
      return std::nullopt;
    }
  }

  [[nodiscard]] std::optional<Simulation> after(const Scenario& base, const Walk& walk) const {
    std::optional<Simulation> simulation = begin(base, walk);
    for (std::size_t tick = 0; simulation && tick < walk.ticks.size(); ++tick) {
      simulation->step(walk.ticks[tick]);
    }
    return simulation;
  }

  /// Lets a fall end.
  static void settle(Simulation& simulation, Walk& walk) {
    for (int left = static_cast<int>(3 / simulation.dt()); left > 0 && !simulation.row().walkable; --left) {
      simulation.step(walk.ticks.emplace_back());
    }
  }

  Target draw_target(Dice& dice) const {
    if (!targets_.empty() && dice.one_in(2)) {
      return dice.pick(dice.pick(targets_));
    }
    Vec3 at{dice.between(area_.low.x, area_.high.x), dice.between(area_.low.y, area_.high.y),
            location_.position.origin.z};
    if (const std::optional<Ground> ground = location_.from_map ? terrain_at(*world_, {frame(), at}) : std::nullopt) {
      at.z = ground->height;
    }
    return {frame(), at, at};
  }

  /// It looks for a trap each time that the mover comes to a stop, and where the walk ends.
  void follow(Simulation& simulation, const Walk& plan) {
    Walk walk = plan;
    walk.ticks.clear();
    Position looked_at = plan.start;
    for (const Controls& controls : plan.ticks) {
      const Position before = simulation.body().position;
      simulation.step(walk.ticks.emplace_back(controls));
      const Position now = simulation.body().position;
      if (length(displacement(before, now)) < 0.001F && length(displacement(looked_at, now)) >= kBudge &&
          !simulation.body().charge.charging) {
        looked_at = now;
        if (covers(now, 0) && look(simulation, walk)) {
          return;
        }
      }
    }
    settle(simulation, walk);
    if (covers(simulation.body().position, 0)) {
      look(simulation, walk);
    }
  }

  static bool is_wedged(WaysOut& ways) {
    int moving = 0;
    for (int eighths = 0; eighths < 8 && moving <= 8 - kWedgedWays; ++eighths) {
      moving += ways.run(eighths).metres >= kBudge ? 1 : 0;
    }
    return moving <= 8 - kWedgedWays;
  }

  /// Whether the mover is in a trap, which is then counted.
  bool look(const Simulation& simulation, const Walk& walk) {
    const Footprint here = footprint_of(simulation.body().position);
    Catch caught{walk, true, {here}};
    const auto is_same = [&](const Catch& one) {
      return one.is_shut_in == caught.is_shut_in &&
             std::any_of(caught.reached.begin(), caught.reached.end(),
                         [&](const Footprint& footprint) { return one.reached.contains(footprint); });
    };
    if (std::none_of(catches_.begin(), catches_.end(), is_same)) {
      WaysOut ways(simulation, walk);
      Roaming roaming = ways.roam(false);
      caught.is_shut_in = roaming.is_shut_in;
      if (caught.is_shut_in) {
        caught.reached = std::move(roaming.reached);
      } else if (!is_wedged(ways)) {
        return false;
      }
    }
    if (const auto known = std::find_if(catches_.begin(), catches_.end(), is_same); known != catches_.end()) {
      ++known->sightings;
      known->reached.merge(caught.reached);
    } else {
      catches_.push_back(std::move(caught));
    }
    return true;
  }

  [[nodiscard]] std::string title(Hold hold, const Position& at) const {
    const Site site = place_of(*world_, solids_in(solids_, at.cell, widened({at.origin, at.origin}, 2)), at);
    return std::string(kHoldTitles.at(static_cast<std::size_t>(hold))) + " " + place_text(*world_, site);
  }

  /// One that does not lead out is given the reason for its last stall.
  [[nodiscard]] WayTried way(std::string name, bool leads_out, std::string sentence, const Scenario& base,
                             const Walk& walk, const Ticks& ticks) const {
    WayTried tried{std::move(name), leads_out, std::move(sentence), with_walk(base, followed_by(walk, ticks))};
    tried.scenario.name = "Why am I stuck here? " + tried.name;
    const Trace trace = run_scenario(tried.scenario, world_);
    for (std::size_t row = walk.ticks.size(); row < trace.size(); ++row) {
      tried.path.push_back(trace[row].position);
    }
    const std::vector<Stall> stalls = leads_out ? std::vector<Stall>() : stalls_of(tried.scenario, trace);
    if (!stalls.empty() && stalls.back().last > std::ssize(walk.ticks)) {
      TickReplay replay(tried.scenario, world_);
      tried.sentence += " " + explain_stall(replay, stalls.back().last).sentence;
    }
    return tried;
  }

  /// Runs at a body that the mover met, and then tries the same spot without it. Both are listed if that frees the
  /// mover.
  void try_without(const std::string& name, const Ticks& route, const Walk& walk, SpotTried& spot) const {
    Scenario without = base_;
    const std::int64_t next = std::ssize(walk.ticks) + 1;
    std::erase_if(without.events, [&](const BodyEvent& event) {
      return event.tick >= next && (event.body == name || event.other == name);
    });
    const auto later = std::find_if(without.events.begin(), without.events.end(),
                                    [&](const BodyEvent& event) { return event.tick >= next; });
    without.events.insert(later, {.tick = next, .body = name, .action = BodyAction::remove});
    const std::optional<Simulation> simulation = after(without, walk);
    const std::optional<Ticks> out = simulation ? WaysOut(*simulation, walk).roam(false).route : std::nullopt;
    if (out) {
      spot.ways.push_back(way("To " + name, false, "The mover runs into it.", base_, walk, route));
      spot.scenario = spot.ways.back().scenario;
      spot.hold = Hold::by_body;
      spot.sentence += " The way on foot is closed by " + name + ".";
      spot.ways.push_back(way("Without " + name, true, "With it gone, the mover walks away.", without, walk, *out));
    }
  }

  void try_compass(WaysOut& ways, const Roaming& on_foot, const Walk& walk, SpotTried& spot) const {
    for (const int eighths : kClockwiseFromNorth) {
      const std::string name = kCompassNames.at(static_cast<std::size_t>(eighths));
      const StraightRun run = ways.run(eighths);
      const std::string gone = run.metres < 0.001F ? "A run does not move the mover."
                                                   : "A run ends " + length_text(run.metres) + " from the spot.";
      spot.ways.push_back(way(name, run.gets_away, run.gets_away ? "A run gets away." : gone, base_, walk, run.ticks));
      if (const std::optional<Ticks> leap = on_foot.is_shut_in ? ways.leap(eighths, on_foot.reached) : std::nullopt) {
        spot.ways.push_back(way(name + ", jumping", true, "After a jump, the mover walks away.", base_, walk, *leap));
      }
    }
  }

  [[nodiscard]] SpotTried describe(const Walk& walk) const {
    const Simulation simulation = after(base_, walk).value();
    SpotTried spot{.position = simulation.body().position, .tick = std::ssize(walk.ticks)};
    WaysOut ways(simulation, walk);
    const Roaming on_foot = ways.roam(false);
    try_compass(ways, on_foot, walk, spot);
    const auto first_way = [&](bool leads_out) {
      return std::find_if(spot.ways.begin(), spot.ways.end(),
                          [&](const WayTried& tried) { return tried.leads_out == leads_out; });
    };
    const Roaming any = on_foot.is_shut_in && first_way(true) == spot.ways.end() ? ways.roam(true) : on_foot;
    if (any.route && first_way(true) == spot.ways.end()) {
      const std::string name = on_foot.route ? "With turns" : "With jumps";
      spot.ways.push_back(way(name, true, "A route that is not straight gets away.", base_, walk, *any.route));
    }
    const bool has_way_out = first_way(true) != spot.ways.end();
    spot.scenario = (first_way(false) == spot.ways.end() ? spot.ways.begin() : first_way(false))->scenario;
    if (on_foot.is_shut_in) {
      spot.hold = has_way_out ? Hold::needs_jump : Hold::shut_in;
      spot.sentence = has_way_out ? "No way out was found on foot, but a jump leads out."
                                  : "No way out was found, on foot or with jumps.";
      for (const auto& [name, route] : on_foot.bodies_met) {
        try_without(name, route, walk, spot);
      }
    } else {
      spot.hold = is_wedged(ways) ? Hold::wedged : Hold::free;
      spot.sentence =
          std::string(spot.hold == Hold::wedged ? "Most directions do not move the mover. " : "") +
          (has_way_out ? "It can walk away." : "It has room to walk, though no route was found that gets away.");
    }
    if (spot.is_trap()) {
      const bool came = WaysOut(begin(base_, walk).value(), walk).roam(false).route.has_value();
      spot.sentence += came ? " The mover got here from a start that was free."
                            : " The mover was put here, so this does not show a way in.";
    }
    spot.title = spot.scenario.name = title(spot.hold, spot.position);
    return spot;
  }

  Scenario base_;
  std::shared_ptr<const World> world_;
  std::vector<Solid> solids_;
  Location location_;
  Box area_;
  std::vector<std::vector<Target>> targets_;
  std::vector<Catch> catches_;
  bool is_caught_at_location_ = false;
};

std::string trap_summary(const TrapReport& report, const Scenario& base, std::int64_t walks, std::int64_t seed) {
  const std::string area = report.location.from_map ? "the 24 m square that the map coordinates name"
                                                    : "the space within 4 m each way of the location";
  return (report.traps() == 0 ? "No trap was found" : "Found " + count_text(report.traps(), "trap")) + " in " + area +
         ", by " + count_text(walks - report.unplaced, "walk") + (base.character ? " by keys" : "") + " under " +
         rules_text(base.rules) + ", seed " + std::to_string(seed) + ". " +
         (base.bodies.empty() ? "No doors, creatures or other bodies were there: only a scenario brings those."
                              : "The scenario's other bodies were there.");
}

}  // namespace

std::string_view hold_name(Hold hold) {
  return std::array{"shut-in", "by-body", "needs-jump", "wedged", "no-room", "free"}.at(static_cast<std::size_t>(hold));
}

std::int64_t TrapReport::traps() const {
  return std::count_if(spots.begin(), spots.end(), [](const SpotTried& spot) { return spot.is_trap(); });
}

TrapReport find_traps(Scenario base, const Location& pasted, const std::string& source, const TrapSearch& search,
                      const std::function<void(std::int64_t)>& progress) {
  if (!is_walker(base.mover.nature.kind)) {
    throw InputError(base.source, "mover", "only a player or a creature can be walked out of a trap");
  }
  base.character = search.by_keys ? base.character.value_or(Character{}) : base.keyed_character();
  base = ground_for_walks(std::move(base));
  const std::shared_ptr<const World> world = build_world(base);
  TrapReport report{.location = settle_location(pasted, *world, source)};
  Trapper trapper(base, world, report.location);
  report.area = trapper.area();
  report.spots.push_back(trapper.try_location());
  std::int64_t walks = 0;
  while (walks < search.walks && !trapper.is_full()) {
    const Dice dice(static_cast<std::uint64_t>(search.seed), static_cast<std::uint64_t>(walks++));
    report.unplaced += trapper.take_walk(dice) ? 0 : 1;
    if (progress) {
      progress(walks);
    }
  }
  trapper.add_traps(report.spots);
  report.summary = trap_summary(report, base, walks, search.seed);
  if (walks < search.walks) {
    report.summary += " The search stopped early, at that many traps.";
  }
  if (!rooms_without_shell(*world).empty()) {
    report.summary += " A building in this world has no shell, so from outside its walls stop nobody.";
  }
  return report;
}

}  // namespace footfall
