#include "follow.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <memory>
#include <utility>

#include "body_rows.hpp"
#include "motion.hpp"

namespace footfall {
namespace {

/// A leg begins at least this many ticks before its miss, since a cause can come some way before its effect.
constexpr std::int64_t kTicksBetweenWaypoints = 64;
/// Missed rows are one miss if no more ticks than this pass between them: some faults show on every other tick.
constexpr std::int64_t kLongestLull = 2;
/// What rounding can add to a gap in a tick, in metres. Floats are 0.015 mm apart at the far side of a landblock.
constexpr float kDriftPerTick = 0.00002F;
/// A gap's growth is measured over at least this many ticks, so that the rounding of one row does not hide it.
constexpr std::int64_t kDriftTicks = 16;
/// Two unit normals that are closer than this are taken for one surface's.
constexpr float kSameNormal = 0.01F;
/// No position or velocity is taken from a row that has one larger than this, in metres or m/s.
constexpr float kLargestSane = 10'000.0F;

/// Tells a gap that has crept up from one that has opened.
class DriftMeter {
 public:
  explicit DriftMeter(std::int64_t tick) : marks_{{{tick, {}}, {tick, {}}}} {}

  [[nodiscard]] bool has_crept(std::int64_t tick, Vec3 apart, float rounding) const {
    const auto& [then, apart_then] = tick - marks_[1].first >= kDriftTicks ? marks_[1] : marks_[0];
    return length(apart - apart_then) <= kDriftPerTick * static_cast<float>(tick - then) + 2 * rounding;
  }

  void note(std::int64_t tick, Vec3 apart) {
    if (tick - marks_[1].first >= kDriftTicks) {
      marks_ = {marks_[1], {tick, apart}};
    }
  }

 private:
  std::array<std::pair<std::int64_t, Vec3>, 2> marks_;
};

/// Where the row is, in a cell of this world. Without such a cell, it is taken to be in ours, or outdoors if we are.
Position position_from(const TraceRow& row, const Position& ours, const World& world) {
  const bool names_a_cell = row.has(RowKey::cell) && world.cell(row.position.cell) != nullptr;
  const Position at =
      names_a_cell ? row.position : Position{ours.cell, rebased(row.position.origin, row.position.cell, ours.cell)};
  if (!(length(at.origin) < kLargestSane)) {
    return ours;
  }
  return is_interior(at.cell) ? at : adjust_to_outside(at).value_or(ours);
}

/// Our body, with all that the row has in place of its own.
Body restarted(Body body, const TraceRow& row, const World& world) {
  body.position = position_from(row, body.position, world);
  if (row.has(RowKey::vel) && length(row.velocity) < kLargestSane) {
    body.velocity = row.velocity;
  }
  if (const auto& rotation = row.added->rotation;
      rotation && std::abs(squared(rotation->w) + squared(rotation->z) - 1) < kSameNormal) {
    body.rotation = *rotation;
  }
  if (row.has(RowKey::contact) && !row.contact) {
    body.contact.reset();
    body.walkable = false;
  } else if (row.plane && std::abs(length(row.plane->normal) - 1) < kSameNormal &&
             std::abs(row.plane->d) < kLargestSane) {
    // A rounded plane can be millimetres out, so ours is better if it is the same surface.
    if (!body.contact || length(body.contact->plane.normal - row.plane->normal) > kSameNormal) {
      body.contact = Contact{*row.plane, body.position.cell};
    }
  }
  if (row.has(RowKey::walkable)) {
    body.walkable = row.walkable;
  }
  if (row.has(RowKey::sliding) && !row.sliding) {
    body.sliding_normal.reset();
  }
  return body;
}

/// Adds a miss of one row, to the last miss if it carries that on.
void add_miss(Following& following, const Miss& miss) {
  if (miss.counts()) {
    following.missed_ticks.push_back(miss.first);
  } else if (!miss.is_drift) {
    ++following.flag_rows;
  }
  if (!following.misses.empty()) {
    Miss& last = following.misses.back();
    if (last.stray == miss.stray && last.is_drift == miss.is_drift && last.body == miss.body &&
        (miss.is_drift || miss.since == last.last || miss.first - last.last <= kLongestLull + 1)) {
      last.last = miss.last;
      ++last.rows;
      last.widest_gap = std::max(last.widest_gap, miss.widest_gap);
      return;
    }
  }
  following.misses.push_back(miss);
}

class Follower {
 public:
  Follower(const Course& course, const Scenario& scenario, const Leg& leg)
      : course_(course),
        leg_(leg),
        world_(course.worlds.under(scenario.rules)),
        run_(scenario, world_),
        since_(leg.from ? leg.from->tick : 0),
        drift_(since_) {
    if (leg.from) {
      run_.resume(*leg.from);
    }
  }

  Following follow() && {
    const std::int64_t end = std::min(leg_.to, course_.last_tick());
    for (TraceRow before = run_.row();; run_.advance()) {
      if (run_.tick() > 0 && run_.tick() % kTicksBetweenWaypoints == 0) {
        result_.waypoints.push_back(run_.state());
      }
      if (const TraceRow& theirs = course_.trace[static_cast<std::size_t>(run_.tick())]; theirs.has(RowKey::pos)) {
        hold_against(theirs, before);
      }
      if (run_.tick() >= end || (leg_.stops_at_a_miss && !result_.fits())) {
        return std::move(result_);
      }
      before = run_.row();
    }
  }

 private:
  void hold_against(const TraceRow& theirs, const TraceRow& before) {
    const std::int64_t tick = run_.tick();
    const TraceRow ours = run_.row();
    const Vec3 apart = displacement(ours.position, theirs.position);
    const float gap = length(apart);
    result_.widest_gap = std::max(result_.widest_gap, gap);
    result_.error += std::sqrt(static_cast<double>(gap));

    const std::optional<Stray> stray = stray_between(ours, theirs, course_.tolerance);
    if (stray) {
      const bool is_drift = stray == Stray::position && drift_.has_crept(tick, apart, course_.rounding);
      add_miss(result_,
               {tick, tick, 1, *stray, is_drift, gap, since_, before, ours, theirs, {}, std::string(kMoverName)});
    }
    if (has_crowd_keys(theirs)) {
      hold_crowd_against(ours, theirs, !stray || *stray > Stray::cell);
    }
    if ((stray == Stray::position || stray == Stray::cell) && tick <= leg_.last_restart.value_or(tick)) {
      run_.resume(tick, restarted(run_.body(), theirs, *world_));
      drift_ = DriftMeter(tick);
    } else {
      drift_.note(tick, apart);
    }
    since_ = tick;
  }

  /// Each body that is out of place starts again. A tick has at most one miss that counts.
  void hold_crowd_against(const TraceRow& ours, const TraceRow& theirs, bool may_miss) {
    const std::int64_t tick = run_.tick();
    if (const std::optional<CrowdStray> other =
            may_miss ? crowd_stray(ours, theirs, course_.tolerance) : std::nullopt) {
      const BodyPair& pair = other->pair;
      add_miss(result_, {tick,
                         tick,
                         1,
                         other->stray,
                         false,
                         pair.gap(),
                         since_,
                         {},
                         pair.a.value_or(TraceRow{}),
                         pair.b.value_or(TraceRow{}),
                         other->mismatch,
                         std::string(pair.name)});
    }
    std::optional<PlayState> state;
    for (const BodyPair& pair : other_pairs(ours, theirs)) {
      result_.widest_gap = std::max(result_.widest_gap, pair.gap());
      result_.error += std::sqrt(static_cast<double>(pair.gap()));
      const bool restarts =
          pair.gap() > course_.tolerance && tick <= leg_.last_restart.value_or(tick) && !pair.name.empty();
      // A fixture has no velocity, and never moves.
      if (restarts && pair.a && pair.b && pair.a->has(RowKey::vel)) {
        Body& body = (state ? *state : state.emplace(run_.state())).body_of(course_.scenario.body_index(pair.name));
        body = restarted(body, *pair.b, *world_);
      }
    }
    if (state) {
      run_.resume(*state);
    }
  }

  const Course& course_;
  const Leg& leg_;
  std::shared_ptr<const World> world_;
  Run run_;
  std::int64_t since_;
  DriftMeter drift_;
  Following result_{.ran = true};
};

}  // namespace

std::int64_t Course::last_tick() const { return std::min<std::int64_t>(scenario.total_ticks(), std::ssize(trace) - 1); }

Leg Following::leg_round(const Miss& miss, std::int64_t ticks_after) const {
  const auto is_early = [&](const PlayState& point) { return point.tick <= miss.since - kTicksBetweenWaypoints; };
  const auto late = std::partition_point(waypoints.begin(), waypoints.end(), is_early);
  return {.from = late == waypoints.begin() ? std::nullopt : std::optional(*std::prev(late)),
          .to = miss.first + ticks_after};
}

Following follow(const Course& course, const Rules& rules, const Leg& leg) {
  if (course.progress) {
    course.progress();
  }
  try {
    const Scenario scenario = with_rules(course.scenario, rules);
    return Follower(course, scenario, leg).follow();
  } catch (const InputError&) {
    return {};
  }
}

Following follow(const Course& course, const Rules& rules) { return follow(course, rules, {.to = course.last_tick()}); }

}  // namespace footfall
