#include "hunt/hunt.hpp"

#include <algorithm>

#include "comparison.hpp"
#include "hunt/missing_shell.hpp"
#include "hunt/shrink.hpp"
#include "motion.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr std::size_t kWalksShrunk = 8;
/// Starts are tried until one can be placed, or this many times.
constexpr int kStartsTried = 8;
/// Solids this near a walk's path, in metres, are held against it.
constexpr float kNearPath = 2;

struct Outing {
  Walk walk;
  /// For each side.
  std::vector<Trace> traces;
  std::vector<Sighting> sightings;
};

void add_to_group(Group& group, const Group& more) {
  group.sightings += more.sightings;
  std::vector<std::int64_t>& walks = group.first_walks;
  walks.insert(walks.end(), more.first_walks.begin(), more.first_walks.end());
  std::sort(walks.begin(), walks.end());
  walks.resize(std::min(walks.size(), kWalksShrunk));
}

/// What B does just as A did is one sighting, of both.
void add_sighting(std::vector<Sighting>& sightings, const Sighting& added) {
  for (Sighting& earlier : sightings) {
    if (earlier.topic.oddity == added.topic.oddity && earlier.topic.place == added.topic.place) {
      earlier.topic.whose = Whose::both;
      earlier.row = std::max(earlier.row, added.row);
      return;
    }
  }
  sightings.push_back(added);
}

/// How much of the gap between the sides is one's lead over the other, from 0 to 1.
float share_of_lead(const Runs& runs) {
  const float gap = runs.b ? level_gap_between(runs.a.trace.back(), runs.b->trace.back()) : 0;
  return runs.b && gap > 0 ? std::abs(ground_covered(runs.a.trace) - ground_covered(runs.b->trace)) / gap : 0;
}

/// Shorter, or as short and easier to read: a lead says more than a drift sideways.
bool is_plainer(const Finding& left, const Finding& right) {
  return left.tick != right.tick ? left.tick < right.tick : share_of_lead(left.runs) > share_of_lead(right.runs);
}

/// A stuck mover looks like one that stands, unless it is seen to try.
void add_struggle(Walk& walk) {
  for (const int eighths : {0, 2, 4, 6}) {
    walk.ticks.push_back(compass_run(walk, eighths));
  }
}

}  // namespace

/// One thread's movers.
class Hunt::Walker {
 public:
  explicit Walker(const Hunt& hunt) : hunt_(hunt) {
    for (std::size_t side = 0; side < hunt.sides_.size(); ++side) {
      resolvers_.emplace_back(hunt.worlds_[side], hunt.sides_[side], hunt.base_.mover);
      bases_.push_back(with_rules(hunt.base_, hunt.sides_[side]));
    }
  }

  std::optional<Outing> take_walk(std::int64_t number) {
    Dice dice(hunt_.seed_, static_cast<std::uint64_t>(number));
    for (int tried = 0; tried < kStartsTried && !hunt_.targets_.empty(); ++tried) {
      const std::optional<Walk> walk = plan(number, dice);
      if (std::optional<Outing> outing = walk ? follow(*walk) : std::nullopt) {
        return outing;
      }
    }
    return std::nullopt;
  }

  std::optional<Showing> show(const Topic& topic, const Walk& walk) {
    std::optional<Outing> outing = follow(walk);
    if (!outing) {
      return std::nullopt;
    }
    for (const Sighting& sighting : outing->sightings) {
      if (sighting.topic == topic) {
        outing->walk.ticks.resize(sighting.row);
        return Showing{std::move(outing->walk), std::move(outing->traces[topic.side()])};
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Walk> walk_at(const Target& target, Dice& dice) const {
    return hunt_.by_keys_ ? plan_keyed_walk(hunt_.world(), target, hunt_.base_, dice)
                          : plan_walk(hunt_.world(), target, hunt_.base_.dt, dice);
  }

  std::optional<Walk> plan(std::int64_t number, Dice& dice) const {
    if (number < kFirstDoorWalk || number >= kFirstShot) {
      const Target& target = dice.pick(dice.pick(hunt_.targets_));
      return number < kFirstDoorWalk ? walk_at(target, dice) : plan_shot(hunt_.world(), target, dice);
    }
    if (!hunt_.has_doorways()) {
      return std::nullopt;
    }
    const ShutDoor& door = dice.pick(hunt_.doors_);
    std::optional<Walk> walk = walk_at(target_at(door), dice);
    if (walk) {
      walk->door = door;
    }
    return walk;
  }

  /// Nothing unless every side is placed, and alike: a walk is about what moving does.
  std::optional<Outing> follow(const Walk& walk) {
    Outing outing{walk};
    std::vector<const Solid*> near;
    for (std::size_t side = 0; side < resolvers_.size(); ++side) {
      const bool is_alone = !hunt_.base_.has_crowd() && !walk.door && !walk.shot;
      Played played =
          is_alone ? play(resolvers_[side], walk, hunt_.base_.dt) : play(bases_[side], hunt_.worlds_[side], walk);
      Resolver& resolver = played.simulation ? played.simulation->resolver() : resolvers_[side];
      if (played.trace.empty()) {
        return std::nullopt;
      }
      near = solids_in(hunt_.solids_, walk.start.cell, widened(path_box(walk.start.cell, played.trace), kNearPath));
      end_at_missing_shell(played, resolver, hunt_.rooms_without_shell_, near, walk, hunt_.base_.dt);
      if (played.trace.empty()) {
        return std::nullopt;
      }
      for (const Spotted& spotted : spot_oddities(resolver, near, walk, played, hunt_.base_.dt)) {
        add_sighting(outing.sightings, sighting_of(spotted, side == 0 ? Whose::a : Whose::b, played.trace, near));
      }
      outing.traces.push_back(std::move(played.trace));
    }
    if (const std::optional<Spotted> apart = spot_divergence(outing.traces.front(), outing.traces.back())) {
      if (apart->row == 0) {
        return std::nullopt;
      }
      outing.sightings.push_back(sighting_of(*apart, Whose::both, outing.traces.back(), near));
    }
    return outing;
  }

  [[nodiscard]] Sighting sighting_of(const Spotted& spotted, Whose whose, const Trace& trace,
                                     const std::vector<const Solid*>& near) const {
    return {{spotted.oddity, whose, place_of(hunt_.world(), near, trace[spotted.row].position)}, spotted.row};
  }

  const Hunt& hunt_;
  std::vector<Resolver> resolvers_;
  std::vector<Scenario> bases_;
};

void Tally::add(const Tally& other) {
  unplaced += other.unplaced;
  for (const auto& [topic, group] : other.groups) {
    add_to_group(groups[topic], group);
  }
}

Hunt::Hunt(Scenario base, std::vector<Rules> sides, std::uint64_t seed, bool by_keys)
    : base_(std::move(base)), sides_(std::move(sides)), seed_(seed), by_keys_(by_keys || base_.is_keyed()) {
  base_ = ground_for_walks(std::move(base_));
  Worlds worlds(base_);
  for (const Rules& rules : sides_) {
    worlds_.push_back(worlds.under(rules));
  }
  solids_ = survey_solids(world());
  targets_ = find_targets(world(), solids_);
  rooms_without_shell_ = rooms_without_shell(world());
  doors_ = doors_for(world());
}

std::string Hunt::left_out() const {
  if (rooms_without_shell_.empty()) {
    return "";
  }
  return "This world has no shell round " + count_text(std::ssize(rooms_without_shell_), "room") +
         ", so from outside the walls stop nobody. That is a gap in the input: walks end where the shell would be, and "
         "the findings that would follow from walking through it are left out. To hunt there too, import the building "
         "with --shell.";
}

Tally Hunt::take_walks(std::int64_t first, std::int64_t last) const {
  Walker walker(*this);
  Tally tally;
  for (std::int64_t number = first; number < last; ++number) {
    const std::optional<Outing> outing = walker.take_walk(number);
    if (!outing) {
      ++tally.unplaced;
      continue;
    }
    for (const Sighting& sighting : outing->sightings) {
      add_to_group(tally.groups[sighting.topic], {1, {number}});
    }
  }
  return tally;
}

Finding Hunt::shrink(const Topic& topic, const Group& group) const {
  Walker walker(*this);
  const Trial trial = [&](const Walk& walk) { return walker.show(topic, walk); };
  std::vector<Finding> findings;
  for (const std::int64_t number : group.first_walks) {
    const std::optional<Outing> outing = walker.take_walk(number);
    if (const std::optional<Showing> showing = outing ? trial(outing->walk) : std::nullopt) {
      findings.push_back(finding_of(topic, shrink_walk(*showing, trial).walk));
    }
  }
  Finding best = *std::min_element(findings.begin(), findings.end(), is_plainer);
  best.sightings = group.sightings;
  return best;
}

Finding Hunt::finding_of(const Topic& topic, Walk walk) const {
  Finding finding{.topic = topic, .tick = std::ssize(walk.ticks)};
  if (topic.oddity == Oddity::stuck) {
    add_struggle(walk);
  }
  finding.scenario = with_walk(with_rules(base_, sides_[topic.side()]), walk);
  finding.scenario.name = std::string(oddity_title(topic.oddity)) + " " + place_text(world(), topic.place);
  finding.runs.a = run_of(finding.scenario, 0);
  if (sides_.size() > 1) {
    finding.runs.b = run_of(finding.scenario, 1);
  }
  return finding;
}

SideRun Hunt::run_of(const Scenario& scenario, std::size_t side) const {
  const Rules& rules = sides_[side];
  return {.side = {rules}, .trace = run_scenario(with_rules(scenario, rules), worlds_[side]), .world = worlds_[side]};
}

}  // namespace footfall
