#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "asked.hpp"
#include "comparison.hpp"
#include "motion.hpp"
#include "sentence.hpp"

// The facts that a verdict is made from, and the phrases that its forms share.

namespace footfall {

using Tick = std::int64_t;

/// A rise, a drop or a shift under this, in metres, is not worth a word.
inline constexpr float kWorthAWord = 0.05F;
/// From this gap on, in metres, a player notices the gap before any cell or contact.
inline constexpr float kLargeGap = 1.0F;

/// One side, with all that a verdict asks about it.
struct Party {
  /// The scenario has this side's rules, and must outlive it.
  Party(const Scenario& scenario, Subject named, const Trace& rows, std::shared_ptr<const World> built = nullptr);

  [[nodiscard]] const TraceRow& at(Tick tick) const { return trace[static_cast<std::size_t>(tick)]; }
  [[nodiscard]] Tick last_tick() const { return std::ssize(trace) - 1; }

  /// It is on the ground throughout, and never stalls.
  [[nodiscard]] bool is_unhindered() const;
  /// The walk that the inputs ask for on a tick, in m/s.
  [[nodiscard]] Vec3 move_at(Tick tick) const;

  Asked asks;
  Subject subject;
  const Trace& trace;
  Motion motion;
  /// The first tick of the stall that it never gets out of, if that lasts three ticks or more.
  std::optional<Tick> stuck;
  /// The level distance that the inputs ask for, in metres.
  float asked = 0;
  /// The scenario with this side's rules and traits.
  const Scenario& played;
  /// See SideRun.
  std::shared_ptr<const World> world;
};

struct Pair {
  Party a;
  Party b;
  Comparison comparison;
};

/// The first row that both traces have and for which `differs(a, b)` holds.
template <class Differs>
std::optional<Tick> first_tick_where(const Trace& a, const Trace& b, Differs differs) {
  for (std::size_t row = 0; row < a.size() && row < b.size(); ++row) {
    if (differs(a[row], b[row])) {
      return static_cast<Tick>(row);
    }
  }
  return std::nullopt;
}

enum class Stance : std::uint8_t { air, steep, walkable };

Stance stance_of(const TraceRow& row);
bool stances_disagree(const TraceRow& a, const TraceRow& b);
/// Movers that are apart cross a land cell's edge at different ticks, and that is no news about cells.
bool cells_disagree(const TraceRow& a, const TraceRow& b);
/// The first tick on which they disagree so, other than at a land cell's edge, by less than `tolerance` metres.
std::optional<Tick> first_cell_tick(const Pair& pair, float tolerance);
/// Whether the rows differ in what a player could notice: place, cell or stance.
bool visibly_differ(const TraceRow& a, const TraceRow& b);
/// What else differs by more than rounding: "velocity", for one. Empty for nothing.
std::string_view differing_state(const TraceRow& a, const TraceRow& b);

/// Whether the sentence and `more` characters stay under a verdict's limit.
bool has_room(const Sentence& says, std::size_t more = 0);

/// Lets `add` go on with the sentence, unless that would leave no room for `reserved` more characters, such as its full
/// stop. Gives whether there was room.
template <class Add>
bool add_if_room(Sentence& says, const Add& add, std::size_t reserved = 1) {
  Sentence longer = says;
  add(longer);
  const bool fits = has_room(longer, reserved);
  if (fits) {
    says = longer;
  }
  return fits;
}

Figure length_figure(float metres, Tick tick);
/// " 14 times from tick 9", or " once, at tick 9".
void tell_times(Sentence& says, std::int64_t count, Tick first);

}  // namespace footfall
