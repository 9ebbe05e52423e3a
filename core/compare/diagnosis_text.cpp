#include "diagnosis_text.hpp"

#include <algorithm>
#include <cmath>

#include "motion.hpp"
#include "rules_text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// A gap is mostly along a direction if the cosine between them is over this, which is about 37°.
constexpr float kMostly = 0.8F;
/// Ground that rises less than this for each metre is level.
constexpr float kLevelGrade = 0.01F;

Vec3 stride_of(const Miss& miss) { return displacement(miss.before.position, miss.ours.position); }

/// Where the recorded row is from ours: "behind", for one.
std::string bearing_text(const Miss& miss) {
  const Vec3 apart = displacement(miss.ours.position, miss.theirs.position);
  const Vec3 stride = stride_of(miss);
  if (std::abs(apart.z) > length(apart) * kMostly) {
    return apart.z > 0 ? "above" : "below";
  }
  const float along = dot(apart, stride);
  if (length(stride) >= kSamePath && std::abs(along) > length(apart) * length(stride) * kMostly) {
    return along > 0 ? "ahead of" : "behind";
  }
  return "from";
}

/// What our side does on the tick of a miss.
std::string doing_text(const Miss& miss) {
  const TraceRow& ours = miss.ours;
  const Vec3 stride = stride_of(miss);
  if (miss.first == 0) {
    return "has just been placed";
  }
  if (!ours.contact) {
    return miss.before.contact ? "is leaving the ground" : "is in the air";
  }
  if (!ours.walkable) {
    return "is on steep ground";
  }
  if (!miss.before.walkable) {
    return "is landing";
  }
  if (length(stride) < kSamePath) {
    return "is not moving";
  }
  if (ours.sliding) {
    return "is sliding along an obstacle";
  }
  if (std::abs(stride.z) < length_xy(stride) * kLevelGrade) {
    return "is on level ground";
  }
  return stride.z > 0 ? "is going up" : "is going down";
}

std::string when_text(const Miss& miss) {
  if (miss.rows == 1) {
    return "tick " + std::to_string(miss.first);
  }
  const std::string ticks = "ticks " + std::to_string(miss.first) + " to " + std::to_string(miss.last);
  return miss.rows > miss.last - miss.first ? ticks : count_text(miss.rows, "row") + " of " + ticks;
}

std::string closeness_text(const Diagnosis& diagnosis) {
  const Following& after = diagnosis.fit.after;
  const std::string letter = diagnosis.letter();
  if (diagnosis.is_exact) {
    return "gives every row of " + letter + " exactly";
  }
  const auto is_drift = [](const Miss& miss) { return miss.is_drift; };
  if (std::ranges::any_of(after.misses, is_drift)) {
    return "follows " + letter + ", but for a drift as slow as rounding";
  }
  return after.widest_gap > 0 ? "follows " + letter + " to within " + length_text(after.widest_gap)
                              : "has every position of " + letter + " exactly";
}

bool has_bodies_in_part(const Scenario& scenario, const Trace& trace) {
  const auto is_partial = [](const TraceRow& row) { return row.added->bodies && !is_whole_crowd(row); };
  return !scenario.bodies.empty() && std::ranges::any_of(trace, is_partial);
}

std::string rows_text(const Following& following) { return count_text(std::ssize(following.missed_ticks), "row"); }

}  // namespace

std::string changes_text(const Rules& from, const Rules& to) {
  std::vector<std::string> changes;
  for (const std::string_view name : differing_rules(from, to)) {
    changes.push_back(std::string(name) + "=" + rule_value(to, name));
  }
  return list_text(changes);
}

std::string fit_text(const Diagnosis& diagnosis) {
  const Fit& fit = diagnosis.fit;
  const std::string letter = diagnosis.letter();
  if (diagnosis.tick_shift != 0) {
    return "No change of rules fits " + letter + ", but it has our side's positions one tick " +
           (diagnosis.tick_shift < 0 ? "late" : "early") + ". Tick 0 is the state after placement, before any input.";
  }
  if (!diagnosis.changes_rules()) {
    return fit.after.fits() ? "No change of rules is needed: our side " + closeness_text(diagnosis) + "."
                            : "No switch, pair of switches, constant or preset fits " + letter + ".";
  }
  const std::string with = "With " + changes_text(diagnosis.from, fit.rules) +
                           (fit.preset ? ", found from the preset " + std::string(preset_name(*fit.preset)) : "");
  if (!fit.after.fits()) {
    return "Nothing tried fits all of " + letter + ". " + with + ", our side misses " + rows_text(fit.after) +
           " instead of " + std::to_string(fit.before.missed_ticks.size()) + ".";
  }
  std::string text = with + ", our side " + closeness_text(diagnosis) + ".";
  for (const Rules& rival : fit.rivals) {
    text += (&rival == fit.rivals.data() ? " This run is also fitted by " : ", or by ") +
            changes_text(diagnosis.from, rival);
  }
  return text + (fit.rivals.empty() ? "" : ".");
}

std::string restart_text(const Diagnosis& diagnosis) {
  return "Our side plays " + rules_text(diagnosis.from) + ", and starts again from " + diagnosis.letter() +
         "'s row after each miss:";
}

std::string miss_text(const Miss& miss, const std::string& letter) {
  if (const std::optional<Mismatch>& other = miss.in_crowd) {
    const std::string gap =
        miss.stray == Stray::position ? ", which is " + length_text(gap_between(miss.ours, miss.theirs)) + " away" : "";
    return "In " + other->field + ", our side has " + other->expected + ", and " + letter + " has " + other->actual +
           gap + ".";
  }
  const std::string gap = length_text(gap_between(miss.ours, miss.theirs));
  if (miss.is_drift) {
    return letter + " has drifted " + gap + " from our side, no faster than rounding can take it.";
  }
  if (miss.stray == Stray::position) {
    return letter + " is " + gap + " " + bearing_text(miss) + " our side, which " + doing_text(miss) + ".";
  }
  if (miss.stray == Stray::cell) {
    const CellId ours = miss.ours.position.cell;
    const CellId theirs = miss.theirs.position.cell;
    const auto name = [&](CellId cell) {
      return landblock_of(ours) == landblock_of(theirs) ? short_cell_text(cell) : hex_text(cell);
    };
    return letter + " is in cell " + name(theirs) + ", and our side in " + name(ours) + ".";
  }
  const bool is_set = stray_flag(miss.theirs, miss.stray);
  return letter + " has " + std::string(stray_key(miss.stray)) + (is_set ? " true" : " false") +
         ", unlike our side, which " + doing_text(miss) + ".";
}

MissList list_misses(const Following& following, const std::string& letter, std::size_t most) {
  MissList list;
  for (const Miss& miss : following.misses) {
    if (list.shown.size() == most) {
      ++list.more;
      continue;
    }
    std::string what = miss_text(miss, letter);
    const std::string widest = length_text(miss.widest_gap);
    if (miss.stray == Stray::position && !miss.is_drift && widest != length_text(gap_between(miss.ours, miss.theirs))) {
      what += " Later rows miss by up to " + widest + ".";
    }
    list.shown.push_back({miss, when_text(miss), what});
  }
  return list;
}

std::vector<std::string> caveats(const Scenario& scenario, const Runs& runs, float tolerance) {
  std::vector<std::string> sentences;
  const auto add = [&](const std::string& letter, const SideRun& run) {
    if (run.tick_length) {
      sentences.push_back(letter + " has " + count_text(run.side.recording->trace.back().tick, "tick") +
                          " to the scenario's " + std::to_string(scenario.total_ticks()) +
                          ", and fits best with ticks of " + fixed_text(*run.tick_length * 1000, 1) +
                          " ms. So only its positions are compared, by time.");
    } else if (const std::string left_out = not_compared(coverage_of(scenario, run.trace)); !left_out.empty()) {
      sentences.push_back("Not in " + letter + (runs.b ? ", and so not compared: " : ": ") + left_out + ".");
      if (runs.b && has_bodies_in_part(scenario, run.trace)) {
        sentences.push_back("Since " + letter +
                            " leaves keys out, a body, a hit, a touch or a look counts only where both sides have it, "
                            "and no door is compared.");
      }
    }
    if (runs.b && run.side.recording && tolerance > kSamePath && rounding_step(run.trace) == tolerance) {
      sentences.push_back("The positions of " + letter + " are whole centimetres, so a gap counts only above 10 mm.");
    }
  };
  add("A", runs.a);
  if (runs.b) {
    add("B", *runs.b);
  }
  return sentences;
}

}  // namespace footfall
