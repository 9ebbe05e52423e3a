#include "body_rows.hpp"

#include <algorithm>
#include <utility>

#include "input_error.hpp"

namespace footfall {
namespace {

/// Finds a body among a row's. Rows mostly list them alike, so it looks first where it last found one.
class BodyFinder {
 public:
  const BodyRow* find(const TraceRow& row, std::string_view name) {
    const std::optional<std::vector<BodyRow>>& bodies = row.added->bodies;
    for (std::size_t tried = 0; bodies && tried < bodies->size(); ++tried) {
      const std::size_t index = (last_ + tried) % bodies->size();
      if ((*bodies)[index].name == name) {
        last_ = index;
        return &(*bodies)[index];
      }
    }
    return nullptr;
  }

 private:
  std::size_t last_ = 0;
};

TraceRow without_crowd(TraceRow row, Dealings dealings) {
  if (has_crowd_keys(row)) {
    const AddedKeys& keys = *row.added;
    row.added = RowAdditions({keys.rotation, keys.heading, keys.power, keys.jump, keys.quanta, std::move(dealings)});
  }
  return row;
}

/// A row without a cell gets cell 0 of the landblock that puts it nearest to `likely`.
TraceRow framed_near(TraceRow row, const Position& likely) {
  if (!row.has(RowKey::pos)) {
    row.position.origin = likely.origin;
  }
  if (!row.has(RowKey::cell)) {
    row.position.cell = frame_near(row.position.origin, likely);
  }
  return row;
}

std::vector<BodyPair> listed_pairs(const TraceRow& a, const TraceRow& b) {
  if (!a.added->bodies || !b.added->bodies) {
    return {};
  }
  const bool is_whole = is_whole_crowd(a) && is_whole_crowd(b);
  std::vector<BodyPair> pairs;
  BodyFinder finder;
  for (const auto& [name, row] : *a.added->bodies) {
    if (const BodyRow* other = finder.find(b, name)) {
      const TraceRow& twin = other->row;
      // One that was refused entry has none of a row's keys, and that is no gap.
      const bool has_same_keys = row.lacks == twin.lacks || row.lacks == kAllRowKeys || twin.lacks == kAllRowKeys;
      const TraceRow own = framed_near(row, twin.has(RowKey::cell) ? twin.position : a.position);
      pairs.push_back({name, own, framed_near(twin, own.position), is_whole && has_same_keys});
    } else if (is_whole) {
      pairs.push_back({name, row, std::nullopt, true});
    }
  }
  for (const auto& [name, row] : *b.added->bodies) {
    if (is_whole && finder.find(a, name) == nullptr) {
      pairs.push_back({name, std::nullopt, row, true});
    }
  }
  return pairs;
}

void add_camera(std::vector<BodyPair>& pairs, const TraceRow& a, const TraceRow& b) {
  if (a.added->eye && b.added->eye) {
    pairs.push_back({"", TraceRow{a.tick, *a.added->eye}, TraceRow{b.tick, *b.added->eye}});
  }
}

std::optional<Mismatch> located_mismatch(const BodyPair& pair, const TraceRow& a, const TraceRow& b) {
  const std::optional<Mismatch> first = first_mismatch(&a, &b);
  return first ? std::optional(pair.located(*first)) : std::nullopt;
}

}  // namespace

bool has_crowd_keys(const TraceRow& row) {
  return !row.added.empty() && (row.added->bodies || row.added->eye || row.added->dealings != Dealings{});
}

bool has_crowd_keys(const Runs& runs) {
  const auto in = [](const SideRun& run) {
    return std::ranges::any_of(run.trace, [](const TraceRow& row) { return has_crowd_keys(row); });
  };
  return in(runs.a) || (runs.b && in(*runs.b));
}

TraceRow motion_of(TraceRow row) { return without_crowd(std::move(row), {}); }

Trace trace_about(const Scenario& scenario, const Trace& trace, BodyIndex body) {
  const BodyDescription described = scenario.body(body);
  Position likely = described.start;
  BodyFinder finder;
  Trace own;
  own.reserve(trace.size());
  for (const TraceRow& row : trace) {
    if (body == kMover) {
      own.push_back(without_crowd(row, row.added->dealings));
      continue;
    }
    const BodyRow* entry = finder.find(row, described.name);
    own.push_back(
        framed_near(entry != nullptr ? entry->row : TraceRow{.tick = row.tick, .lacks = kAllRowKeys}, likely));
    likely = own.back().position;
  }
  return own;
}

Runs runs_about(const Scenario& scenario, const Runs& runs, BodyIndex body) {
  const auto about = [&](const SideRun& run) {
    return SideRun{run.side, trace_about(scenario, run.trace, body), run.failure, run.world, run.tick_length};
  };
  return {about(runs.a), runs.b ? std::optional(about(*runs.b)) : std::nullopt};
}

float BodyPair::gap() const { return a && b && both_have(*a, *b, RowKey::pos) ? gap_between(*a, *b) : 0; }

Mismatch BodyPair::located(Mismatch mismatch) const {
  if (name != kMoverName) {
    const std::string owner = name.empty() ? "eye" : "bodies[" + in_quotes(name) + ']';
    mismatch.field = owner + (mismatch.field.empty() ? "" : ".") + mismatch.field;
  }
  return mismatch;
}

std::optional<Mismatch> BodyPair::motion_mismatch() const {
  return a && b ? located_mismatch(*this, motion_of(*a), motion_of(*b)) : std::nullopt;
}

std::optional<Mismatch> BodyPair::dealings_mismatch() const {
  if (!a || !b) {
    return located({(a ? a : b).value().tick, "", a ? "an entry" : "none", b ? "an entry" : "none"});
  }
  if (a->added->dealings == b->added->dealings) {
    return std::nullopt;
  }
  const auto bare = [this](const TraceRow& row) {
    const auto bodies = is_whole ? std::optional(std::vector<BodyRow>()) : std::nullopt;
    return TraceRow{.tick = row.tick, .added = RowAdditions({.dealings = row.added->dealings, .bodies = bodies})};
  };
  return located_mismatch(*this, bare(*a), bare(*b));
}

std::vector<BodyPair> body_pairs(const TraceRow& a, const TraceRow& b, std::string_view subject) {
  std::vector<BodyPair> pairs = listed_pairs(a, b);
  pairs.push_back({kMoverName, a, b, is_whole_crowd(a) && is_whole_crowd(b)});
  std::erase_if(pairs, [&](const BodyPair& pair) { return !subject.empty() && pair.name != subject; });
  if (subject.empty() || subject == kMoverName) {
    add_camera(pairs, a, b);
  }
  return pairs;
}

std::vector<BodyPair> other_pairs(const TraceRow& a, const TraceRow& b) {
  std::vector<BodyPair> pairs = listed_pairs(a, b);
  add_camera(pairs, a, b);
  return pairs;
}

std::optional<CrowdStray> crowd_stray(const TraceRow& a, const TraceRow& b, float tolerance) {
  if (!has_crowd_keys(a) || !has_crowd_keys(b) || a.added == b.added) {
    return std::nullopt;
  }
  for (const BodyPair& pair : body_pairs(a, b)) {
    if (pair.a && pair.b && pair.name != kMoverName) {
      if (const std::optional<Stray> stray = stray_between(*pair.a, *pair.b, tolerance)) {
        return CrowdStray{pair, *stray, pair.located(mismatch_for(*stray, *pair.a, *pair.b))};
      }
    }
    if (const std::optional<Mismatch> mismatch = pair.dealings_mismatch()) {
      return CrowdStray{pair, Stray::dealings, *mismatch};
    }
  }
  return std::nullopt;
}

BodyGap widest_body_gap(const Trace& a, const Trace& b) {
  BodyGap widest;
  for (std::size_t row = 0; row < a.size() && row < b.size(); ++row) {
    if (a[row].added == b[row].added) {
      continue;
    }
    for (const BodyPair& pair : other_pairs(a[row], b[row])) {
      if (pair.gap() > widest.gap) {
        widest = {std::string(pair.name), pair.gap(), static_cast<std::int64_t>(row)};
      }
    }
  }
  return widest;
}

}  // namespace footfall
