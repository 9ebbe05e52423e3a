#include "account.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "leap.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// A time off the ground.
struct Flight {
  /// The last row on the ground before it, or row 0 for a run that starts in the air.
  Tick from = 0;
  std::optional<Tick> landing;
  Peak peak;
  float drop = 0;

  [[nodiscard]] float size() const { return std::max(peak.height, drop); }
};

Flight flight_from(const Party& party, Tick from) {
  Tick to = std::min(from + 1, party.last_tick());
  while (to < party.last_tick() && !party.at(to).contact) {
    ++to;
  }
  return {from, party.at(to).contact ? std::optional(to) : std::nullopt, peak_of(party.trace, from, to),
          party.at(from).position.origin.z - party.at(to).position.origin.z};
}

/// The run's jump or fall. A landing may bounce once; a run that loses contact more often has no one flight to tell of.
std::optional<Flight> main_flight(const Party& party) {
  if (party.motion.contact_losses.size() > 2) {
    return std::nullopt;
  }
  Flight largest = party.at(0).contact ? Flight{} : flight_from(party, 0);
  for (const Tick loss : party.motion.contact_losses) {
    if (const Flight flight = flight_from(party, loss - 1); flight.size() > largest.size()) {
      largest = flight;
    }
  }
  return largest.size() >= kWorthAWord ? std::optional(largest) : std::nullopt;
}

/// The ticks on which it jumps, if it does so more than once, never stops running, and gains 1% or more by it.
std::vector<Tick> hops_of(const Party& party) {
  const auto runs = [](const Input& input) {
    return input.controls.keys.ahead() > 0 && !input.controls.keys.holds(Key::walk);
  };
  std::vector<Tick> hops;
  for (const Leap& leap : leaps_of(party.trace)) {
    if (leap.is_launched()) {
      hops.push_back(leap.tick);
    }
  }
  const bool gains = party.asked > 0 && party.motion.distance >= party.asked * 1.01F;
  return hops.size() > 1 && gains && std::ranges::all_of(party.played.inputs, runs) ? hops : std::vector<Tick>();
}

class Account {
 public:
  /// A brief account leaves out what is of second importance.
  Account(VerdictKind kind, const Party& party, Sentence opening, bool brief)
      : party_(party), says_(std::move(opening)), brief_(brief), verdict_{kind, VerdictChart::speed} {}

  Verdict tell(std::string_view ending) {
    const Motion& motion = party_.motion;
    std::vector<CellChange> doorways;
    std::copy_if(motion.cell_changes.begin(), motion.cell_changes.end(), std::back_inserter(doorways),
                 [](const CellChange& change) { return is_interior(change.from) || is_interior(change.to); });
    if (party_.stuck) {
      tell_stop(*party_.stuck);
    } else if (const std::vector<Tick> hops = hops_of(party_); !hops.empty()) {
      tell_hops(hops);
    } else if (const std::optional<Flight> flight = main_flight(party_)) {
      tell_flight(*flight);
    } else if (!doorways.empty()) {
      tell_doorways(doorways);
    } else if (!motion.contact_losses.empty()) {
      verdict_.chart = VerdictChart::height;
      tell_count(verb("lose") + " contact", std::ssize(motion.contact_losses), motion.contact_losses.front());
    } else if (!motion.stalls.empty()) {
      tell_stalls(motion.stalls);
    } else {
      tell_walk();
    }
    verdict_.parts = (says_ << ending).parts();
    return verdict_;
  }

  [[nodiscard]] bool fits() const { return has_room(says_); }

 private:
  [[nodiscard]] bool is_one() const { return verdict_.kind == VerdictKind::one_side; }
  /// " cover", or " covers".
  [[nodiscard]] std::string verb(std::string_view plain) const {
    return " " + std::string(plain) + (is_one() ? "s" : "");
  }
  [[nodiscard]] std::string_view is() const { return is_one() ? " is" : " are"; }
  [[nodiscard]] Figure distance() const { return length_figure(party_.motion.distance, party_.last_tick()); }
  [[nodiscard]] Figure duration() const { return {count_text(party_.last_tick(), "tick"), party_.last_tick()}; }

  /// " climb 590 mm" and then `link`, if the run gains height. What is gained off the ground is a rise.
  void tell_height(std::string_view link) {
    const Peak peak = peak_of(party_.trace, 0, party_.last_tick());
    if (!brief_ && peak.height >= kWorthAWord) {
      const std::vector<Tick>& losses = party_.motion.contact_losses;
      const bool on_foot = losses.empty() || losses.front() > peak.tick;
      says_ << verb(on_foot ? "climb" : "rise") << " " << length_figure(peak.height, peak.tick) << link;
    }
  }

  void tell_stop(Tick tick) {
    const TraceRow& row = party_.at(tick);
    verdict_.tick = tick;
    tell_height(", then");
    says_ << is() << (row.walkable ? " stopped" : " stuck") << (row.contact ? "" : " in the air");
    if (row.contact && is_interior(row.position.cell)) {
      says_ << " in " << short_cell_text(row.position.cell);
    }
    says_ << (row.walkable ? " at " : " from ") << tick_figure(tick);
    if (!brief_ && party_.motion.distance >= kSamePath) {
      says_ << ", after " << distance();
    }
  }

  void tell_hops(const std::vector<Tick>& hops) {
    verdict_.tick = hops.front();
    says_ << verb("hop") << " " << Figure{times_text(std::ssize(hops)), hops.front()} << " and" << verb("cover");
    if (!brief_) {
      says_ << " " << distance() << ",";
    }
    const float gain = (party_.motion.distance / party_.asked - 1) * 100;
    says_ << " " << Figure{fixed_text(gain, 0) + "%", party_.last_tick()} << " more than a level run would";
  }

  void tell_flight(const Flight& flight) {
    const Tick end = flight.landing.value_or(party_.last_tick());
    const bool rises = flight.peak.height >= kWorthAWord;
    const bool falls = !rises || (!brief_ && flight.drop >= flight.peak.height);
    verdict_.chart = VerdictChart::height;
    verdict_.tick = flight.from + 1;
    if (rises) {
      says_ << verb("rise") << " " << length_figure(flight.peak.height, flight.peak.tick) << (falls ? "," : "");
    }
    if (falls) {
      says_ << verb("fall") << " " << length_figure(flight.drop + (rises ? flight.peak.height : 0), end);
    }
    says_ << " and" << (flight.landing ? verb("land") : std::string(is()) + " still in the air") << " at "
          << tick_figure(end);
  }

  void tell_doorways(const std::vector<CellChange>& doorways) {
    verdict_.tick = doorways.front().tick;
    if (doorways.size() > 2) {
      const std::vector<CellChange>& changes = party_.motion.cell_changes;
      tell_count(verb("change") + " cell", std::ssize(changes), changes.front().tick);
      return;
    }
    says_ << verb("enter");
    for (const CellChange& change : doorways) {
      says_ << (&change == doorways.data() ? " " : " and ") << short_cell_text(change.to) << " at "
            << tick_figure(change.tick);
    }
  }

  /// " cover 8.00 m in 60 ticks and".
  void tell_distance_and() {
    if (!brief_) {
      says_ << verb("cover") << " " << distance() << " in " << duration() << " and";
    }
  }

  void tell_count(const std::string& deed, std::int64_t count, Tick first) {
    verdict_.tick = first;
    tell_distance_and();
    tell_times(says_ << deed, count, first);
  }

  void tell_stalls(const std::vector<Tick>& stalls) {
    verdict_.tick = stalls.front();
    tell_distance_and();
    says_ << verb("stall");
    if (stalls.size() > 1) {
      says_ << " on " << Figure{spelled_count(std::ssize(stalls), "tick"), stalls.front()};
    }
    says_ << (stalls.size() > 1 ? " from " : " at ") << tick_figure(stalls.front());
  }

  /// A run in which nothing gets in the way.
  void tell_walk() {
    const Trace& trace = party_.trace;
    const bool on_foot = std::all_of(trace.begin(), trace.end(), [](const TraceRow& row) { return row.walkable; });
    if (on_foot && party_.motion.distance == 0) {
      says_ << verb("stand") << " still for " << duration();
      return;
    }
    tell_height(" and");
    says_ << verb("cover") << " " << distance();
    if (on_foot && party_.asked >= kWorthAWord) {
      const std::string percent = fixed_text(party_.motion.distance / party_.asked * 100.0F, 0);
      says_ << " at " << (percent == "100" ? "full" : percent + "%") << " speed";
    } else {
      says_ << " in " << duration();
    }
    if (trace.front().contact) {
      says_ << ", never leaving the ground";
    }
  }

  const Party& party_;
  Sentence says_;
  bool brief_;
  Verdict verdict_;
};

}  // namespace

Peak peak_of(const Trace& trace, Tick from, Tick to) {
  const auto lower = [](const TraceRow& a, const TraceRow& b) { return a.position.origin.z < b.position.origin.z; };
  const auto first = trace.begin() + static_cast<std::ptrdiff_t>(from);
  const auto highest = std::max_element(first, trace.begin() + static_cast<std::ptrdiff_t>(to + 1), lower);
  return {highest->position.origin.z - first->position.origin.z, highest - trace.begin()};
}

Verdict give_account(VerdictKind kind, const Party& party, const Sentence& opening, std::string_view ending) {
  Account whole(kind, party, opening, false);
  const Verdict verdict = whole.tell(ending);
  return whole.fits() ? verdict : Account(kind, party, opening, true).tell(ending);
}

}  // namespace footfall
