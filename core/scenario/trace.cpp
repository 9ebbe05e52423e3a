#include "trace.hpp"

#include <algorithm>

#include "body_description.hpp"
#include "input_error.hpp"
#include "joined.hpp"
#include "text.hpp"

namespace footfall {
namespace {

using Fields = std::vector<std::pair<std::string, std::string>>;

std::string flag_text(bool flag) { return flag ? "true" : "false"; }

void add_dealings(Fields& fields, const Dealings& dealings) {
  const auto sight = [](const auto& look) { return in_quotes(look.first) + ": " + flag_text(look.second); };
  fields.insert(fields.end(), {{"ethereal", flag_text(dealings.ethereal)},
                               {"waiting", flag_text(dealings.waiting)},
                               {"refused", flag_text(dealings.refused)},
                               {"touched", '[' + joined(dealings.touched, in_quotes) + ']'},
                               {"hit", dealings.hit ? in_quotes(*dealings.hit) : "nothing"},
                               {"sees", '{' + joined(dealings.sees, sight) + '}'}});
}

/// In the order of a trace file, without the other bodies. Each float's text is exact, so equal texts are equal values.
Fields fields_of(const TraceRow& row) {
  Fields fields{{"tick", std::to_string(row.tick)}, {"cell", hex_text(row.position.cell)}};
  const auto add_numbers = [&](const std::string& key, std::initializer_list<float> numbers) {
    int index = 0;
    for (const float number : numbers) {
      fields.emplace_back(key + '[' + std::to_string(index++) + ']', number_text(number));
    }
  };
  const auto add_flag = [&](const char* key, bool flag) { fields.emplace_back(key, flag_text(flag)); };
  add_numbers("pos", {row.position.origin.x, row.position.origin.y, row.position.origin.z});
  add_numbers("vel", {row.velocity.x, row.velocity.y, row.velocity.z});
  add_flag("contact", row.contact);
  add_flag("walkable", row.walkable);
  add_flag("sliding", row.sliding);
  fields.emplace_back("plane", row.plane ? "a plane" : "null");
  if (row.plane) {
    add_numbers("plane", {row.plane->normal.x, row.plane->normal.y, row.plane->normal.z, row.plane->d});
  }
  const AddedKeys& added = *row.added;
  if (added.rotation) {
    add_numbers("rotation", {added.rotation->w, added.rotation->x, added.rotation->y, added.rotation->z});
  }
  if (added.heading) {
    fields.emplace_back("heading", number_text(*added.heading));
  }
  if (added.power) {
    fields.emplace_back("power", number_text(*added.power));
  }
  if (added.jump) {
    fields.emplace_back("jump", kJumpStateNames.at(static_cast<std::size_t>(*added.jump)));
  }
  if (added.quanta) {
    fields.emplace_back("quanta", '[' + joined(*added.quanta, number_text) + ']');
  }
  add_dealings(fields, added.dealings);
  if (added.eye) {
    fields.emplace_back("eye.cell", hex_text(added.eye->cell));
    add_numbers("eye.pos", {added.eye->origin.x, added.eye->origin.y, added.eye->origin.z});
  }
  return fields;
}

Dealings dealings_in_common(const Dealings& own, const Dealings& other) {
  return {.touched = other.touched.empty() ? other.touched : own.touched,
          .hit = other.hit ? own.hit : std::nullopt,
          .sees = other.sees.empty() ? other.sees : own.sees};
}

/// Without the other bodies. See is_whole_crowd.
RowAdditions additions_in_common(const AddedKeys& own, const AddedKeys& other, bool whole) {
  const auto common = [&](auto member) { return other.*member ? own.*member : std::nullopt; };
  return RowAdditions({.rotation = common(&AddedKeys::rotation),
                       .heading = common(&AddedKeys::heading),
                       .power = common(&AddedKeys::power),
                       .jump = common(&AddedKeys::jump),
                       .quanta = common(&AddedKeys::quanta),
                       .dealings = whole ? own.dealings : dealings_in_common(own.dealings, other.dealings),
                       .eye = common(&AddedKeys::eye)});
}

/// The row with the keys that either it or `other` lacks left blank.
TraceRow in_common(TraceRow row, const TraceRow& other, bool whole) {
  row.lacks |= other.lacks;
  row.added = additions_in_common(*row.added, *other.added, whole);
  row.position.cell = row.has(RowKey::cell) ? row.position.cell : 0;
  row.position.origin = row.has(RowKey::pos) ? row.position.origin : Vec3{};
  row.velocity = row.has(RowKey::vel) ? row.velocity : Vec3{};
  row.contact = row.contact && row.has(RowKey::contact);
  row.walkable = row.walkable && row.has(RowKey::walkable);
  row.sliding = row.sliding && row.has(RowKey::sliding);
  row.plane = row.has(RowKey::plane) ? row.plane : std::nullopt;
  return row;
}

std::optional<Mismatch> first_own_mismatch(const TraceRow& expected, const TraceRow& actual, bool whole) {
  const TraceRow left = in_common(expected, actual, whole);
  const TraceRow right = in_common(actual, expected, whole);
  if (left == right) {
    return std::nullopt;
  }
  const Fields wanted = fields_of(left);
  const Fields got = fields_of(right);
  const auto [a, b] = std::mismatch(wanted.begin(), wanted.end(), got.begin(), got.end());
  return a == wanted.end() ? std::nullopt : std::optional(Mismatch{expected.tick, a->first, a->second, b->second});
}

std::optional<Mismatch> first_mismatch_of_bodies(const TraceRow& expected, const TraceRow& actual, bool whole) {
  const auto field = [](const BodyRow& body) { return "bodies[" + in_quotes(body.name) + ']'; };
  const std::vector<BodyRow> none;
  for (const BodyRow& wanted : expected.added->bodies ? *expected.added->bodies : none) {
    const TraceRow* got = find_body(actual, wanted.name);
    if (got == nullptr && whole) {
      return Mismatch{expected.tick, field(wanted), "an entry", "none"};
    }
    if (got == nullptr || *got == wanted.row) {
      continue;
    }
    // One that was refused entry has none of a row's keys, and that is no gap.
    const bool same_keys =
        got->lacks == wanted.row.lacks || got->lacks == kAllRowKeys || wanted.row.lacks == kAllRowKeys;
    if (std::optional<Mismatch> mismatch = first_own_mismatch(wanted.row, *got, whole && same_keys)) {
      mismatch->field = field(wanted) + '.' + mismatch->field;
      return mismatch;
    }
  }
  for (const BodyRow& got : whole ? *actual.added->bodies : none) {
    if (find_body(expected, got.name) == nullptr) {
      return Mismatch{expected.tick, field(got), "none", "an entry"};
    }
  }
  return std::nullopt;
}

}  // namespace

RowAdditions::RowAdditions(AddedKeys keys)
    : keys_(keys == AddedKeys{} ? nullptr : std::make_shared<const AddedKeys>(std::move(keys))) {}

const AddedKeys& RowAdditions::operator*() const {
  static const AddedKeys none;
  return keys_ ? *keys_ : none;
}

bool RowAdditions::operator==(const RowAdditions& other) const { return keys_ == other.keys_ || **this == *other; }

bool is_whole_crowd(const TraceRow& row) { return row.lacks == 0 && row.added->bodies; }

const TraceRow* find_body(const TraceRow& row, std::string_view name) {
  if (name == kMoverName) {
    return &row;
  }
  const std::optional<std::vector<BodyRow>>& bodies = row.added->bodies;
  if (!bodies) {
    return nullptr;
  }
  const auto found = std::ranges::find(*bodies, name, &BodyRow::name);
  return found == bodies->end() ? nullptr : &found->row;
}

bool skips_ticks(const Trace& trace) {
  const auto is_recorded = [](const TraceRow& row) { return !row.is_blank(); };
  const auto first = std::find_if(trace.begin(), trace.end(), is_recorded);
  const auto rows = std::count_if(first, trace.end(), is_recorded);
  return rows > 0 && trace.back().tick - first->tick >= rows;
}

TraceRow trace_row(std::int64_t tick, const Body& body) {
  return {.tick = tick,
          .position = body.position,
          .velocity = body.velocity,
          .contact = body.contact.has_value(),
          .walkable = body.walkable,
          .sliding = body.sliding_normal.has_value(),
          .plane = body.contact ? std::optional(body.contact->plane) : std::nullopt};
}

std::optional<Mismatch> first_mismatch(const TraceRow* expected, const TraceRow* actual) {
  if (expected == nullptr || actual == nullptr) {
    if (expected != nullptr) {
      return Mismatch{expected->tick, "row", "a row", "the end of the trace"};
    }
    return actual == nullptr ? std::nullopt
                             : std::optional(Mismatch{actual->tick, "row", "the end of the trace", "a row"});
  }
  if (*expected == *actual) {
    return std::nullopt;
  }
  const bool whole = is_whole_crowd(*expected) && is_whole_crowd(*actual);
  const std::optional<Mismatch> own = first_own_mismatch(*expected, *actual, whole);
  return own ? own : first_mismatch_of_bodies(*expected, *actual, whole);
}

std::optional<Mismatch> first_mismatch(const Trace& expected, const Trace& actual) {
  return first_mismatch_by(expected, actual,
                           [](const TraceRow& a, const TraceRow& b) { return first_mismatch(&a, &b); });
}

std::optional<Mismatch> first_mismatch_by(const Trace& expected, const Trace& actual, const RowComparer& compare) {
  auto wanted = expected.begin();
  auto got = actual.begin();
  while (wanted != expected.end() && got != actual.end()) {
    if (wanted->tick != got->tick) {
      ++(wanted->tick < got->tick ? wanted : got);
    } else if (std::optional<Mismatch> mismatch = compare(*wanted++, *got++)) {
      return mismatch;
    }
  }
  if (wanted != expected.end()) {
    return skips_ticks(actual) ? std::nullopt : first_mismatch(&*wanted, nullptr);
  }
  const bool is_past_the_run = got != actual.end() && !skips_ticks(expected);
  return is_past_the_run ? first_mismatch(nullptr, &*got) : std::nullopt;
}

std::optional<Mismatch> first_mismatch_so_far(const Trace& recording, const Trace& run) {
  const std::optional<Mismatch> first = first_mismatch(recording, run);
  return first && !recording.empty() && first->tick > recording.back().tick ? std::nullopt : first;
}

std::string mismatch_text(const Mismatch& mismatch) {
  return "tick " + std::to_string(mismatch.tick) + ", " + mismatch.field + ": expected " + mismatch.expected +
         ", got " + mismatch.actual;
}

}  // namespace footfall
