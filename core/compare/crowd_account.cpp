#include "crowd_account.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "account.hpp"
#include "body_rows.hpp"
#include "body_view.hpp"
#include "coverage.hpp"
#include "stall.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// A body that is touched this many ticks before a stall, or fewer, is told of with it.
constexpr Tick kTicksBeforeAStall = 3;

class CrowdAccount {
 public:
  CrowdAccount(const Scenario& scenario, const Trace& trace, std::optional<BodyIndex> subject, std::size_t reserved)
      : scenario_(scenario),
        trace_(trace),
        body_(subject.value_or(kMover)),
        only_(subject ? scenario.body(*subject).name : ""),
        reserved_(reserved) {}

  [[nodiscard]] std::optional<Clause> tell() const {
    for (const auto part :
         {&CrowdAccount::flights, &CrowdAccount::held_door, &CrowdAccount::stop_at_a_body, &CrowdAccount::looks,
          &CrowdAccount::refusal, &CrowdAccount::camera, &CrowdAccount::meeting, &CrowdAccount::door}) {
      if (std::optional<Clause> clause = (this->*part)()) {
        return clause;
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::string noun(std::string_view name) const { return body_text(scenario_, name); }

  [[nodiscard]] Clause opening(const std::string& name, Tick tick, VerdictChart chart = VerdictChart::speed) const {
    return {Sentence() << noun(name), chart, tick, name == kMoverName ? "" : name};
  }

  /// Gives whether there was room.
  bool extend(Clause& clause, const std::function<void(Sentence&)>& add) const {
    return add_if_room(clause.says, add, reserved_);
  }

  /// Each row of the subject, or of everyone, in the order of ticks and turns.
  void for_each_row(const std::function<void(const std::string&, const TraceRow&)>& visit) const {
    const std::string mover(kMoverName);
    const auto offer = [&](const std::string& name, const TraceRow& row) {
      if (!row.added.empty() && (only_.empty() || name == only_)) {
        visit(name, row);
      }
    };
    for (const TraceRow& row : trace_) {
      for (std::size_t index = 0; row.added->bodies && index < row.added->bodies->size(); ++index) {
        offer((*row.added->bodies)[index].name, (*row.added->bodies)[index].row);
      }
      offer(mover, row);
    }
  }

  /// For each body, its first row that `matches`.
  [[nodiscard]] std::vector<BodyRow> firsts(const std::function<bool(const Dealings&)>& matches) const {
    std::vector<BodyRow> found;
    std::map<std::string, bool> seen;
    for_each_row([&](const std::string& name, const TraceRow& row) {
      if (matches(row.added->dealings) && !std::exchange(seen[name], true)) {
        found.push_back({name, row});
      }
    });
    return found;
  }

  /// The first tick after `from` on which the body's row is there and `matches`.
  [[nodiscard]] std::optional<Tick> next_tick(const std::string& name, Tick from,
                                              const std::function<bool(const Dealings&)>& matches) const {
    for (Tick tick = from + 1; tick < std::ssize(trace_); ++tick) {
      const TraceRow* row = find_body(trace_[static_cast<std::size_t>(tick)], name);
      if (row != nullptr && matches(row->added->dealings)) {
        return tick;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Clause> flights() const {
    std::vector<BodyRow> ends = firsts([](const Dealings& dealings) { return dealings.hit.has_value(); });
    if (ends.empty()) {
      return std::nullopt;
    }
    std::stable_partition(ends.begin(), ends.end(),
                          [](const BodyRow& end) { return end.row.added->dealings.hit != kEnvironmentName; });
    Clause clause = opening(ends[0].name, ends[0].row.tick, VerdictChart::height);
    clause.says << " hits " << struck_text(scenario_, ends[0].row) << " at " << tick_figure(ends[0].row.tick);
    const auto second = [&](Sentence& says) {
      says << ", and " << noun(ends[1].name) << " " << struck_text(scenario_, ends[1].row) << " at "
           << tick_figure(ends[1].row.tick);
    };
    if (ends.size() > 1 && !(ends.size() == 2 && extend(clause, second))) {
      extend(clause, [&](Sentence& says) {
        says << ", and " << spelled_count(std::ssize(ends) - 1, "other flight")
             << (ends.size() == 2 ? " ends" : " end");
      });
    }
    return clause;
  }

  [[nodiscard]] std::optional<Clause> held_door() const {
    const std::vector<BodyRow> held = firsts([](const Dealings& dealings) { return dealings.waiting; });
    if (held.empty()) {
      return std::nullopt;
    }
    const std::string& name = held[0].name;
    const Tick from = held[0].row.tick;
    const bool is_door = is_fixture(scenario_, name);
    Clause clause = opening(name, from);
    clause.says << (is_door ? " is held open from " : " is kept from turning solid from ") << tick_figure(from);
    const std::optional<Tick> shut = next_tick(name, from, [](const Dealings& dealings) { return !dealings.ethereal; });
    extend(clause, [&](Sentence& says) {
      if (shut) {
        says << (is_door ? ", and shuts only at " : ", and does so only at ") << tick_figure(*shut);
      } else {
        says << (is_door ? ", and never shuts" : ", and never does");
      }
    });
    return clause;
  }

  /// From the first stalled tick that the body never gets over, to its last.
  [[nodiscard]] std::optional<Stall> last_stall(BodyIndex body) const {
    const Stay stay(scenario_, body, trace_about(scenario_, trace_, body));
    if (stay.trace.empty() || !coverage_of(stay.trace).is_whole()) {
      return std::nullopt;
    }
    const Party party(stay.scenario, {}, stay.trace);
    return party.stuck ? std::optional(Stall{*party.stuck + stay.first, party.motion.stalls.back() + stay.first})
                       : std::nullopt;
  }

  /// The last solid body that the subject ran into, from tick `from` to tick `to`.
  [[nodiscard]] std::optional<BodyRow> last_met(const Trace& own, Tick from, Tick to) const {
    for (Tick tick = to; tick >= std::max<Tick>(from, 0); --tick) {
      const auto row = static_cast<std::size_t>(tick);
      for (const std::string& name : own[row].added->dealings.touched) {
        const TraceRow* other = find_body(trace_[row], name);
        if (other != nullptr && !other->added->dealings.ethereal && !own[row].added->dealings.ethereal) {
          return BodyRow{name, *other};
        }
      }
    }
    return std::nullopt;
  }

  /// The subject's last landing, if it was on top of a body.
  [[nodiscard]] std::optional<Clause> perch(const Trace& own, const std::string& name) const {
    Tick landing = std::ssize(own) - 1;
    while (landing > 0 && own[static_cast<std::size_t>(landing - 1)].contact) {
      --landing;
    }
    const TraceRow& row = own[static_cast<std::size_t>(landing)];
    const std::optional<BodyRow> under = row.contact && landing > 0 ? last_met(own, landing, landing) : std::nullopt;
    const Vec3 above = under ? displacement(under->row.position, row.position) : Vec3{};
    if (!under || above.z < kWorthAWord + length_xy(above)) {
      return std::nullopt;
    }
    Clause clause = opening(name, landing, VerdictChart::height);
    clause.says << " stands on " << noun(under->name) << " at " << tick_figure(landing);
    extend(clause, [&](Sentence& says) { says << ", " << length_figure(above.z, landing) << " up"; });
    return clause;
  }

  [[nodiscard]] std::optional<Clause> stop_at_a_body() const {
    if (scenario_.bodies.empty()) {
      return std::nullopt;
    }
    const std::string name = only_.empty() ? std::string(kMoverName) : only_;
    const Trace own = trace_about(scenario_, trace_, body_);
    const std::optional<Stall> stall = last_stall(body_);
    if (std::optional<Clause> clause = perch(own, name)) {
      if (stall && stall->last > clause->tick) {
        extend(*clause, [](Sentence& says) { says << ", and cannot walk off"; });
      }
      return clause;
    }
    const Tick stuck = stall ? stall->first : 0;
    const std::optional<BodyRow> met = stall ? last_met(own, stuck - kTicksBeforeAStall, stuck) : std::nullopt;
    if (!met) {
      return std::nullopt;
    }
    Clause clause = opening(name, stuck);
    clause.says << " runs into " << noun(met->name) << " and is stuck from " << tick_figure(stuck);
    const auto is_open = [](const Dealings& dealings) { return dealings.ethereal; };
    if (const std::optional<Tick> opens =
            is_fixture(scenario_, met->name) ? next_tick(met->name, stuck, is_open) : std::nullopt) {
      extend(clause, [&](Sentence& says) { says << ", though it opens at " << tick_figure(*opens); });
      return clause;
    }
    std::int64_t others = 0;
    for (BodyIndex body = 1; only_.empty() && body <= std::ssize(scenario_.bodies); ++body) {
      others += is_walker(scenario_.bodies[static_cast<std::size_t>(body - 1)].kind()) && last_stall(body) ? 1 : 0;
    }
    if (others > 0) {
      extend(clause, [&](Sentence& says) {
        says << "; " << spelled_count(others, "other") << (others == 1 ? " gets" : " get") << " stuck too";
      });
    }
    return clause;
  }

  /// The first looker's answers about the first body that it looks at.
  [[nodiscard]] std::optional<Clause> looks() const {
    const std::vector<BodyRow> lookers = firsts([](const Dealings& dealings) { return !dealings.sees.empty(); });
    if (lookers.empty()) {
      return std::nullopt;
    }
    const std::string& name = lookers[0].name;
    const std::string& other = lookers[0].row.added->dealings.sees.begin()->first;
    std::vector<Tick> seen;
    std::vector<Tick> hidden;
    for_each_row([&](const std::string& looker, const TraceRow& row) {
      const std::map<std::string, bool>& sees = row.added->dealings.sees;
      if (const auto answer = sees.find(other); looker == name && answer != sees.end()) {
        (answer->second ? seen : hidden).push_back(row.tick);
      }
    });
    const Tick tick = (hidden.empty() ? seen : hidden).front();
    const std::int64_t count = std::ssize(seen) + std::ssize(hidden);
    Clause clause = opening(name, tick);
    clause.says << (hidden.empty() ? " sees " : " cannot see ") << noun(other) << " at " << tick_figure(tick);
    if (count > 1) {
      extend(clause, [&](Sentence& says) {
        says << ", as in " << std::to_string((hidden.empty() ? seen : hidden).size()) << " of its "
             << count_text(count, "look");
      });
    }
    return clause;
  }

  [[nodiscard]] std::optional<Clause> refusal() const {
    const std::vector<BodyRow> refused = firsts([](const Dealings& dealings) { return dealings.refused; });
    if (refused.empty()) {
      return std::nullopt;
    }
    const TraceRow& row = refused[0].row;
    Clause clause = opening(refused[0].name, row.tick);
    clause.says << " finds no room to " << (row.has(RowKey::pos) ? "teleport" : "enter") << " at "
                << tick_figure(row.tick);
    return clause;
  }

  [[nodiscard]] std::optional<Clause> camera() const {
    if (!scenario_.camera || body_ != kMover) {
      return std::nullopt;
    }
    std::optional<Tick> first;
    Peak most;
    for (const TraceRow& row : trace_) {
      const Vec3 wanted = rotated_out(row.added->rotation.value_or(scenario_.start_orientation()),
                                      scenario_.camera->pivot + scenario_.camera->offset);
      const float short_by = row.added->eye ? length(displacement(row.position, *row.added->eye) - wanted) : 0;
      first = first || short_by < kWorthAWord ? first : row.tick;
      most = short_by > most.height ? Peak{short_by, row.tick} : most;
    }
    if (!first) {
      return std::nullopt;
    }
    return Clause{Sentence() << "the camera is stopped short from " << tick_figure(*first) << ", by up to "
                             << length_figure(most.height, most.tick),
                  VerdictChart::speed, first};
  }

  /// The first body that the subject touches, and what came of its run.
  [[nodiscard]] std::optional<Clause> meeting() const {
    const Trace own = trace_about(scenario_, trace_, body_);
    const auto row =
        std::ranges::find_if(own, [](const TraceRow& one) { return !one.added->dealings.touched.empty(); });
    const Stay stay(scenario_, body_, own);
    if (row == own.end() || !coverage_of(stay.trace).is_whole()) {
      return std::nullopt;
    }
    const std::string& name = row->added->dealings.touched.front();
    const TraceRow* other = find_body(trace_[static_cast<std::size_t>(row->tick)], name);
    const bool passes = row->added->dealings.ethereal || (other != nullptr && other->added->dealings.ethereal);
    Clause clause = opening(scenario_.body(body_).name, row->tick);
    clause.says << (passes ? " goes through " : " runs into ") << noun(name) << " at " << tick_figure(row->tick);
    const Motion motion = measure_motion(stay.scenario, stay.trace);
    extend(clause, [&](Sentence& says) {
      if (motion.stalls.empty()) {
        says << ", and covers " << length_figure(motion.distance, stay.first + std::ssize(stay.trace) - 1) << " in all";
      } else {
        says << ", and stalls on "
             << Figure{spelled_count(std::ssize(motion.stalls), "tick"), stay.first + motion.stalls.front()};
      }
    });
    return clause;
  }

  /// A fixture has no motion to tell of.
  [[nodiscard]] std::optional<Clause> door() const {
    if (!is_fixture(scenario_, only_)) {
      return std::nullopt;
    }
    const Stay stay(scenario_, body_, trace_about(scenario_, trace_, body_));
    const TraceRow* first =
        stay.trace.empty() ? nullptr : find_body(trace_[static_cast<std::size_t>(stay.first)], only_);
    if (first == nullptr) {
      return std::nullopt;
    }
    Clause clause = opening(only_, stay.first);
    bool is_open = first->added->dealings.ethereal;
    const auto changes = [&](const Dealings& dealings) { return dealings.ethereal != is_open; };
    clause.tick = next_tick(only_, stay.first, changes);
    if (!clause.tick) {
      const Tick last = stay.first + std::ssize(stay.trace) - 1;
      clause.says << (is_open ? " stays open" : " stays solid") << " from " << tick_figure(stay.first) << " to "
                  << tick_figure(last);
      return clause;
    }
    clause.says << (is_open ? " shuts at " : " opens at ") << tick_figure(*clause.tick);
    is_open = !is_open;
    if (const std::optional<Tick> back = next_tick(only_, *clause.tick, changes)) {
      clause.says << (is_open ? ", and shuts at " : ", and opens at ") << tick_figure(*back);
    }
    return clause;
  }

  const Scenario& scenario_;
  const Trace& trace_;
  BodyIndex body_;
  /// The subject's name, or empty.
  std::string only_;
  std::size_t reserved_;
};

}  // namespace

std::optional<Clause> crowd_account(const Scenario& scenario, const Trace& trace, std::optional<BodyIndex> subject,
                                    std::size_t reserved) {
  return CrowdAccount(scenario, trace, subject, reserved).tell();
}

const TraceRow* flight_end(const Trace& trace, std::string_view body) {
  for (const TraceRow& row : trace) {
    if (const TraceRow* own = find_body(row, body); own != nullptr && own->added->dealings.hit) {
      return own;
    }
  }
  return nullptr;
}

std::string struck_text(const Scenario& scenario, const TraceRow& end) {
  const std::string& hit = end.added->dealings.hit.value();
  return hit == kEnvironmentName && end.contact ? "the ground" : body_text(scenario, hit);
}

Stay::Stay(const Scenario& whole, BodyIndex body, const Trace& own) : scenario(scenario_about(whole, body)) {
  const auto is_there = [&](const TraceRow& row) { return body == kMover || row.has(RowKey::pos); };
  const auto begin = std::ranges::find_if(own, is_there);
  const auto end = std::find_if(own.rbegin(), std::make_reverse_iterator(begin), is_there).base();
  first = begin - own.begin();
  for (auto row = begin; row != end; ++row) {
    trace.push_back(motion_of(*row));
    trace.back().tick -= first;
  }
  Tick skipped = first;
  for (Input& input : scenario.inputs) {
    const Tick cut = std::min(skipped, input.ticks);
    input.ticks -= cut;
    skipped -= cut;
  }
}

Verdict Stay::in_whole_run(Verdict verdict) const {
  for (VerdictPart& part : verdict.parts) {
    if (part.role == VerdictPart::Role::number) {
      part.text = part.text == tick_figure(part.tick).text ? tick_figure(part.tick + first).text : part.text;
      part.tick += first;
    }
  }
  verdict.tick = verdict.tick ? std::optional(*verdict.tick + first) : std::nullopt;
  return verdict;
}

}  // namespace footfall
