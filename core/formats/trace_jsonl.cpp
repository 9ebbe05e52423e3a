#include "trace_jsonl.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "input_error.hpp"
#include "input_limits.hpp"
#include "json_optional.hpp"
#include "json_parts.hpp"
#include "json_reader.hpp"
#include "json_writer.hpp"
#include "text.hpp"

namespace footfall {
namespace {

/// C# and Rust write an id as a number unless they are told otherwise.
CellId read_cell_id(const JsonValue& json) {
  return json.is_number() ? static_cast<CellId>(json.integer(0, std::numeric_limits<CellId>::max())) : json.hex(8);
}

std::optional<JumpState> jump_state_of(const JsonValue& json) {
  const std::string name = json.is_string() ? lower_case(json.string()) : json.text();
  const auto index = std::ranges::find(kJumpStateNames, name) - kJumpStateNames.begin();
  return index < std::ssize(kJumpStateNames) ? std::optional(static_cast<JumpState>(index)) : std::nullopt;
}

bool is_list_of(const std::optional<JsonValue>& list, const std::function<bool(const JsonValue&)>& is_wanted) {
  return list && list->is_array() && std::ranges::all_of(list->items(), is_wanted);
}

Dealings read_dealings(const JsonValue& json) {
  const auto is_true = [&](std::string_view key) {
    const std::optional<JsonValue> flag = json.find(key);
    return flag && flag->text() == "true";
  };
  Dealings dealings{is_true("ethereal"), is_true("waiting"), is_true("refused")};
  if (const std::optional<JsonValue> touched = json.find("touched"); is_list_of(touched, &JsonValue::is_string)) {
    dealings.touched = touched->map([](const JsonValue& name) { return name.string(); });
  }
  if (const std::optional<JsonValue> hit = json.find("hit"); hit && hit->is_string()) {
    dealings.hit = hit->string();
  }
  if (const std::optional<JsonValue> sees = json.find("sees"); sees && sees->is_object()) {
    for (const auto& [name, seen] : sees->members()) {
      dealings.sees[name] = seen.text() == "true";
    }
  }
  return dealings;
}

/// A port may have keys of its own under these names, which the first release passed over. So a value of another kind
/// is still passed over, unless it is the `jump` of a row that has a power bar.
AddedKeys read_additions(const JsonValue& json) {
  AddedKeys keys{.dealings = read_dealings(json)};
  const auto is_numbers = [](const std::optional<JsonValue>& list) { return is_list_of(list, &JsonValue::is_number); };
  if (const std::optional<JsonValue> rotation = json.find("rotation"); is_numbers(rotation) && rotation->size() == 4) {
    keys.rotation = read_rotation(*rotation);
  }
  if (const std::optional<JsonValue> heading = json.find("heading"); heading && heading->is_number()) {
    keys.heading = heading->number();
  }
  if (const std::optional<JsonValue> power = json.find("power"); power && power->is_number()) {
    keys.power = power->number();
  }
  if (const std::optional<JsonValue> jump = json.find("jump")) {
    keys.jump = jump_state_of(*jump);
    if (!keys.jump && keys.power) {
      jump->fail("expected null, charging, standing, launched, airborne or overloaded, not " + jump->text());
    }
  }
  if (const std::optional<JsonValue> quanta = json.find("quanta"); is_numbers(quanta)) {
    keys.quanta = quanta->map([](const JsonValue& seconds) { return seconds.number(); });
  }
  return keys;
}

void write_dealings(JsonWriter& out, const Dealings& dealings) {
  write_flag(out, "ethereal", dealings.ethereal);
  write_flag(out, "waiting", dealings.waiting);
  write_flag(out, "refused", dealings.refused);
  write_list(out, "touched", dealings.touched, [&](const std::string& name) { out.string(name); });
  write_if_given(out, "hit", dealings.hit, &JsonWriter::string);
  if (!dealings.sees.empty()) {
    out.key("sees").begin_object();
    for (const auto& [name, seen] : dealings.sees) {
      out.key(name).boolean(seen);
    }
    out.end_object();
  }
}

void write_additions(JsonWriter& out, const AddedKeys& keys) {
  write_if_given(out, "rotation", keys.rotation, write_rotation);
  write_if_given(out, "heading", keys.heading, &JsonWriter::number);
  write_if_given(out, "power", keys.power, &JsonWriter::number);
  if (keys.jump == JumpState::none) {
    out.key("jump").null();
  } else if (keys.jump) {
    out.key("jump").string(kJumpStateNames.at(static_cast<std::size_t>(*keys.jump)));
  }
  if (keys.quanta) {
    out.key("quanta").array(*keys.quanta, [&](float seconds) { out.number(seconds); });
  }
  write_dealings(out, keys.dealings);
}

/// The keys from `cell` to `plane`, of the mover or of another body.
TraceRow read_motion(const JsonValue& json, std::int64_t tick) {
  TraceRow row{.tick = tick};
  const auto read = [&](RowKey key, std::string_view name, auto& member, auto value_of) {
    if (const std::optional<JsonValue> value = json.find(name); value && !value->is_null()) {
      member = std::invoke(value_of, *value);
    } else {
      row.lacks |= key_bit(key);
    }
  };
  read(RowKey::pos, "pos", row.position.origin, &JsonValue::vec3);
  read(RowKey::cell, "cell", row.position.cell, read_cell_id);
  read(RowKey::vel, "vel", row.velocity, &JsonValue::vec3);
  read(RowKey::contact, "contact", row.contact, &JsonValue::boolean);
  read(RowKey::walkable, "walkable", row.walkable, &JsonValue::boolean);
  read(RowKey::sliding, "sliding", row.sliding, &JsonValue::boolean);
  // A null plane is no gap: it says that there is none, as a row without contact does.
  if (const std::optional<JsonValue> plane = json.find("plane")) {
    row.plane = plane->is_null() ? std::nullopt : std::optional(plane->plane());
  } else if (row.contact || !row.has(RowKey::contact)) {
    row.lacks |= key_bit(RowKey::plane);
  }
  return row;
}

TraceRow read_row(const JsonValue& json, std::int64_t least_tick) {
  const std::int64_t tick = json["tick"].integer(0, limits::kTicks);
  if (tick < least_tick) {
    json["tick"].fail("expected tick " + std::to_string(least_tick) + " or later: the ticks of a trace must rise");
  }
  TraceRow row = read_motion(json, tick);
  if (!row.has(RowKey::pos) && !is_client_recording(json.file())) {
    row.position.origin = json["pos"].vec3();  // It throws, and says whether the key is missing or null.
  }
  AddedKeys keys = read_additions(json);
  const auto is_named = [](const JsonValue& entry) { return entry.is_object() && entry.find("name"); };
  if (const std::optional<JsonValue> bodies = json.find("bodies"); is_list_of(bodies, is_named)) {
    keys.bodies = bodies->map([&](const JsonValue& entry) {
      BodyRow body{entry["name"].string(), read_motion(entry, tick)};
      body.row.added = RowAdditions(read_additions(entry));
      return body;
    });
  }
  if (const std::optional<JsonValue> eye = json.find("eye"); eye && eye->is_object() && eye->find("cell")) {
    keys.eye = Position{read_cell_id((*eye)["cell"]), (*eye)["pos"].vec3()};
  }
  row.added = RowAdditions(std::move(keys));
  return row;
}

void write_own_keys(JsonWriter& out, const TraceRow& row) {
  const auto write_known = [&](RowKey key, std::string_view name, bool flag) {
    if (row.has(key)) {
      out.key(name).boolean(flag);
    }
  };
  if (row.has(RowKey::cell)) {
    out.key("cell").hex(row.position.cell);
  }
  if (row.has(RowKey::pos)) {
    out.key("pos").vec3(row.position.origin);
  }
  if (row.has(RowKey::vel)) {
    out.key("vel").vec3(row.velocity);
  }
  write_known(RowKey::contact, "contact", row.contact);
  write_known(RowKey::walkable, "walkable", row.walkable);
  write_known(RowKey::sliding, "sliding", row.sliding);
  if (row.has(RowKey::plane)) {
    write_or_null(out, "plane", row.plane, &JsonWriter::plane);
  }
  write_additions(out, *row.added);
}

void write_steering(JsonWriter& out, std::int64_t tick, const OffsetAdjusted& step) {
  out.key("tick").integer(tick).key("step").integer(step.step).key("of").integer(step.count);
  out.key("offset").vec3(step.wanted).key("adjusted").vec3(step.result.offset).key("from").vec3(step.from.origin);
}

void write_settling(JsonWriter& out, const SubStepSettled& step) {
  out.key("state").string(outcome_name(step.outcome));
  out.key("check").vec3(step.trial.origin).key("check_cell").hex(step.trial.cell);
  out.key("pos").vec3(step.accepted.origin).key("cell").hex(step.accepted.cell);
  write_or_null(out, "plane", step.plane, &JsonWriter::plane);
  write_or_null(out, "collision_normal", step.collision_normal, &JsonWriter::vec3);
  write_or_null(out, "sliding_normal", step.sliding_normal, &JsonWriter::vec3);
  out.key("stationary").integer(step.stalls);
}

}  // namespace

bool is_client_recording(std::string_view name) { return lower_case(name).ends_with(kClientRecordingEnding); }

Trace read_trace(std::string_view text, const std::string& file) {
  Trace trace;
  std::size_t number = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    start += line.size() + 1;
    ++number;
    const std::string_view content = trimmed(line);
    if (!content.empty() && (content.starts_with('{') || !trace.empty())) {
      trace.push_back(read_row(JsonValue::parse(line, file, number), trace.empty() ? 0 : trace.back().tick + 1));
    }
  }
  if (trace.empty()) {
    throw InputError(file, "", "it has no rows: a trace is one JSON object a line, with tick and pos");
  }
  if (std::ranges::all_of(trace, &TraceRow::is_blank)) {
    throw InputError(file, "", "no row has anything to compare: give pos, vel, plane or another key of a trace");
  }
  return trace;
}

TraceRow read_trace_row(std::string_view line, const std::string& file, std::size_t line_number) {
  return read_row(JsonValue::parse(line, file, line_number), 0);
}

std::string write_trace_row(const TraceRow& row) {
  if (row.is_blank()) {
    return "";
  }
  JsonWriter out;
  write_own_keys(out.begin_object().key("tick").integer(row.tick), row);
  if (const std::optional<Position>& eye = row.added->eye) {
    out.key("eye").begin_object().key("cell").hex(eye->cell).key("pos").vec3(eye->origin).end_object();
  }
  if (row.added->bodies) {
    out.key("bodies").array(*row.added->bodies, [&](const BodyRow& body) {
      write_own_keys(out.begin_object().key("name").string(body.name), body.row);
      out.end_object();
    });
  }
  return out.end_object().text() + '\n';
}

std::string write_trace(const Trace& trace) {
  std::string text;
  for (const TraceRow& row : trace) {
    text += write_trace_row(row);
  }
  return text;
}

std::string write_sub_steps(std::int64_t tick, const EventLog& events) {
  std::string text;
  JsonWriter out;
  for (const Event& event : events) {
    if (const auto* steered = std::get_if<OffsetAdjusted>(&event); steered != nullptr && steered->count > 0) {
      out = JsonWriter();
      write_steering(out.begin_object(), tick, *steered);
      if (steered->too_small) {
        text += out.key("state").string("too_small").end_object().text() + '\n';
      }
    } else if (const auto* settled = std::get_if<SubStepSettled>(&event)) {
      write_settling(out, *settled);
      text += out.end_object().text() + '\n';
    }
  }
  return text;
}

}  // namespace footfall
