#include "party.hpp"

#include <algorithm>
#include <utility>

#include "coverage.hpp"
#include "input_cursor.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

constexpr std::size_t kLongestVerdict = 109;
/// A shorter stall at the end of a run may be about to pass: following a ledge, ACE stalls on every other tick.
constexpr int kLeastStuckTicks = 3;

/// Ticks on which the mover is left to stand do not end a stall, and do not count towards it.
std::optional<Tick> stuck_from(const Trace& trace, const std::vector<Tick>& stalls) {
  auto stall = stalls.rbegin();
  for (Tick tick = std::ssize(trace) - 1; stall != stalls.rend(); --tick) {
    const auto row = static_cast<std::size_t>(tick);
    if (*stall == tick) {
      ++stall;
    } else if (trace[row - 1].position != trace[row].position) {
      break;
    }
  }
  return stall - stalls.rbegin() >= kLeastStuckTicks ? std::optional(*std::prev(stall)) : std::nullopt;
}

float distance_asked(const Scenario& scenario, const Trace& trace) {
  const Asked asked(scenario);
  double total = 0;
  std::size_t row = 1;
  for (const Input& input : scenario.inputs) {
    for (Tick played = 0; played < input.ticks && row < trace.size(); ++played, ++row) {
      const Vec3 walk = asked.walk(input.controls_on(played), trace[row - 1], trace[row]);
      total += static_cast<double>(length_xy(walk) * asked.seconds(input.controls, trace[row]).value_or(scenario.dt));
    }
  }
  return static_cast<float>(total);
}

}  // namespace

Party::Party(const Scenario& scenario, Subject named, const Trace& rows, std::shared_ptr<const World> built)
    : asks(scenario),
      subject(std::move(named)),
      trace(rows),
      motion(measure_motion(scenario, rows)),
      stuck(stuck_from(rows, motion.stalls)),
      asked(distance_asked(scenario, rows)),
      played(scenario),
      world(std::move(built)) {}

bool Party::is_unhindered() const { return at(0).contact && motion.contact_losses.empty() && motion.stalls.empty(); }

Vec3 Party::move_at(Tick tick) const {
  return asks.walk(InputCursor(played.inputs, 1).controls_at(tick), at(tick - 1), at(tick));
}

Stance stance_of(const TraceRow& row) {
  if (!row.contact) {
    return Stance::air;
  }
  return row.walkable ? Stance::walkable : Stance::steep;
}

bool stances_disagree(const TraceRow& a, const TraceRow& b) {
  if (both_have(a, b, RowKey::contact) && !(a.contact && b.contact)) {
    return a.contact != b.contact;
  }
  return both_have(a, b, RowKey::walkable) && a.walkable != b.walkable;
}

bool cells_disagree(const TraceRow& a, const TraceRow& b) {
  const bool indoors = is_interior(a.position.cell) || is_interior(b.position.cell);
  return both_have(a, b, RowKey::cell) && a.position.cell != b.position.cell &&
         (indoors || gap_between(a, b) < kSamePath);
}

std::optional<Tick> first_cell_tick(const Pair& pair, float tolerance) {
  return first_tick_where(pair.a.trace, pair.b.trace, [tolerance](const TraceRow& a, const TraceRow& b) {
    return cells_disagree(a, b) && stray_between(a, b, tolerance).value_or(Stray::contact) <= Stray::cell;
  });
}

bool visibly_differ(const TraceRow& a, const TraceRow& b) {
  return (both_have(a, b, RowKey::pos) && gap_between(a, b) >= kSamePath) || cells_disagree(a, b) ||
         stances_disagree(a, b);
}

std::string_view differing_state(const TraceRow& a, const TraceRow& b) {
  if (both_have(a, b, RowKey::sliding) && a.sliding != b.sliding) {
    return "sliding flag";
  }
  if (both_have(a, b, RowKey::vel) && length(a.velocity - b.velocity) >= kSamePath) {
    return "velocity";
  }
  const Vec3 turn = a.plane.value_or(Plane{}).normal - b.plane.value_or(Plane{}).normal;
  return both_have(a, b, RowKey::plane) && length(turn) >= kSamePath ? "contact plane" : "";
}

bool has_room(const Sentence& says, std::size_t more) {
  return Verdict{.parts = says.parts()}.text().size() + more <= kLongestVerdict;
}

Figure length_figure(float metres, Tick tick) { return {length_text(metres), tick}; }

void tell_times(Sentence& says, std::int64_t count, Tick first) {
  says << " " << Figure{times_text(count), first} << (count == 1 ? ", at " : " from ") << tick_figure(first);
}

}  // namespace footfall
