#include "lane_verdict.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "wording.hpp"

namespace footfall {
namespace {

/// Something about a row that changes now and then: its cell, or its stance.
struct Lane {
  std::uint32_t (*value)(const TraceRow&);
  /// " in 0171", and " enters 0171".
  std::string (*being)(const TraceRow&);
  std::string (*becoming)(const TraceRow&);
};

constexpr Lane kCellLane{
    [](const TraceRow& row) { return row.position.cell; },
    [](const TraceRow& row) { return " in " + short_cell_text(row.position.cell); },
    [](const TraceRow& row) { return " enters " + short_cell_text(row.position.cell); },
};

constexpr Lane kStanceLane{
    [](const TraceRow& row) { return static_cast<std::uint32_t>(stance_of(row)); },
    [](const TraceRow& row) -> std::string {
      return std::array{" in the air", " on steep ground", " on walkable ground"}.at(
          static_cast<std::size_t>(stance_of(row)));
    },
    [](const TraceRow& row) -> std::string {
      return std::array{" leaves the ground", " meets steep ground", " reaches walkable ground"}.at(
          static_cast<std::size_t>(stance_of(row)));
    },
};

bool changes_at(const Party& party, const Lane& lane, Tick tick) {
  return tick > 0 && lane.value(party.at(tick)) != lane.value(party.at(tick - 1));
}

/// The tick of the follower's next change, if that is the change which the leader made at `tick`.
std::optional<Tick> follows_at(const Party& follower, const Party& leader, const Lane& lane, Tick tick) {
  for (Tick later = tick + 1; later <= follower.last_tick(); ++later) {
    if (changes_at(follower, lane, later)) {
      return lane.value(follower.at(later)) == lane.value(leader.at(tick)) ? std::optional(later) : std::nullopt;
    }
  }
  return std::nullopt;
}

/// " enters 0171", with " again" if it is not for the first time.
std::string deed_at(const Party& party, const Lane& lane, Tick tick) {
  bool again = false;
  for (Tick earlier = 1; earlier < tick && !again; ++earlier) {
    again = changes_at(party, lane, earlier) && lane.value(party.at(earlier)) == lane.value(party.at(tick));
  }
  return lane.becoming(party.at(tick)) + (again ? " again" : "");
}

void tell_lane(Sentence& says, const Pair& pair, const Lane& lane, Tick tick) {
  const auto& [a, b, comparison] = pair;
  const bool b_leads = changes_at(b, lane, tick);
  if (b_leads == changes_at(a, lane, tick)) {
    says << b.subject << " is" << lane.being(b.at(tick)) << " at " << tick_figure(tick) << ", when " << a.subject
         << " is" << lane.being(a.at(tick));
    return;
  }
  const Party& leader = b_leads ? b : a;
  const Party& follower = b_leads ? a : b;
  const std::string deed = deed_at(leader, lane, tick);
  if (const std::optional<Tick> later = follows_at(follower, leader, lane, tick)) {
    const Figure lead{spelled_count(*later - tick, "tick"), b_leads ? *later : tick};
    says << b.subject << deed << " " << lead << (b_leads ? " before " : " after ") << a.subject << ", at "
         << tick_figure(b_leads ? tick : *later);
  } else {
    says << leader.subject << deed << " at " << tick_figure(tick) << ", when " << follower.subject << " stays"
         << lane.being(follower.at(tick));
  }
}

/// "Both climb 1.20 m without a stall, but ", so that a late cell does not read as a mover that was held up.
Sentence shared_climb(const Pair& pair) {
  const auto& [a, b, comparison] = pair;
  const auto gain = [](const Party& party) {
    return party.at(party.last_tick()).position.origin.z - party.at(0).position.origin.z;
  };
  Sentence says;
  if (gain(a) >= kWorthAWord && length_text(gain(a)) == length_text(gain(b)) && a.is_unhindered() &&
      b.is_unhindered()) {
    says << "Both climb " << length_figure(gain(a), a.last_tick()) << " without a stall, but ";
  }
  return says;
}

std::vector<Tick> losses_from(const Party& party, Tick tick) {
  const std::vector<Tick>& losses = party.motion.contact_losses;
  return {std::lower_bound(losses.begin(), losses.end(), tick), losses.end()};
}

}  // namespace

Sentence tell_cell(const Pair& pair, Tick tick) {
  const bool b_is_busier = pair.b.motion.cell_changes.size() > pair.a.motion.cell_changes.size();
  const Party& busier = b_is_busier ? pair.b : pair.a;
  const Party& calmer = b_is_busier ? pair.a : pair.b;
  const std::vector<CellChange>& changes = busier.motion.cell_changes;
  Sentence says;
  if (changes.size() >= 2 && calmer.motion.cell_changes.empty()) {
    tell_times(says << busier.subject << " changes cell", std::ssize(changes), changes.front().tick);
    return says << "; " << calmer.subject << " never does";
  }
  Sentence fuller = shared_climb(pair);
  tell_lane(fuller, pair, kCellLane, tick);
  tell_lane(says, pair, kCellLane, tick);
  return has_room(fuller, 1) ? fuller : says;
}

Sentence tell_contact(const Pair& pair, Tick tick) {
  const bool b_loses_more = losses_from(pair.b, tick).size() > losses_from(pair.a, tick).size();
  const Party& looser = b_loses_more ? pair.b : pair.a;
  const Party& firmer = b_loses_more ? pair.a : pair.b;
  const std::vector<Tick> more = losses_from(looser, tick);
  const std::vector<Tick> fewer = losses_from(firmer, tick);
  Sentence says;
  // The counts tell the story only if it begins with a loss. A side that stays in the air loses nothing either.
  if (more.size() == fewer.size() || more.front() != tick) {
    tell_lane(says, pair, kStanceLane, tick);
  } else if (firmer.motion.contact_losses.empty()) {
    tell_times(says << looser.subject << " loses contact", std::ssize(more), tick);
    says << "; " << firmer.subject << " never does";
  } else {
    says << "From " << tick_figure(tick) << ", " << looser.subject << " loses contact "
         << Figure{times_text(std::ssize(more)), tick} << " and " << firmer.subject << " ";
    if (fewer.empty()) {
      says << "keeps it";
    } else {
      says << Figure{times_text(std::ssize(fewer)), fewer.front()};
    }
  }
  return says;
}

}  // namespace footfall
