#include "trace_jsonl.hpp"

#include "input_error.hpp"
#include "input_limits.hpp"
#include "json_reader.hpp"
#include "json_writer.hpp"
#include "text.hpp"

namespace footfall {
namespace {

TraceRow read_row(const JsonValue& json, std::int64_t tick) {
  if (json["tick"].integer(0, limits::kTicks) != tick) {
    json["tick"].fail("expected tick " + std::to_string(tick) + ": a trace has one row a tick, from 0");
  }
  const std::optional<JsonValue> plane = json.find("plane");
  return {.tick = tick,
          .position = {json["cell"].hex(8), json["pos"].vec3()},
          .velocity = json["vel"].vec3(),
          .contact = json["contact"].boolean(),
          .walkable = json["walkable"].boolean(),
          .sliding = json["sliding"].boolean(),
          .plane = plane && !plane->is_null() ? std::optional(plane->plane()) : std::nullopt};
}

JsonWriter& write_plane_or_null(JsonWriter& out, const std::optional<Plane>& plane) {
  return plane ? out.plane(*plane) : out.null();
}

JsonWriter& write_vector_or_null(JsonWriter& out, const std::optional<Vec3>& vector) {
  return vector ? out.vec3(*vector) : out.null();
}

void write_steering(JsonWriter& out, std::int64_t tick, const OffsetAdjusted& step) {
  out.key("tick").integer(tick).key("step").integer(step.step).key("of").integer(step.count);
  out.key("offset").vec3(step.wanted).key("adjusted").vec3(step.result.offset).key("from").vec3(step.from.origin);
}

void write_settling(JsonWriter& out, const SubStepSettled& step) {
  out.key("state").string(outcome_name(step.outcome));
  out.key("check").vec3(step.trial.origin).key("check_cell").hex(step.trial.cell);
  out.key("pos").vec3(step.accepted.origin).key("cell").hex(step.accepted.cell);
  write_plane_or_null(out.key("plane"), step.plane);
  write_vector_or_null(out.key("collision_normal"), step.collision_normal);
  write_vector_or_null(out.key("sliding_normal"), step.sliding_normal);
  out.key("stationary").integer(step.stalls);
}

}  // namespace

Trace read_trace(std::string_view text, const std::string& file) {
  Trace trace;
  std::size_t number = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    start += line.size() + 1;
    ++number;
    const std::string_view content = trimmed(line);
    if (!content.empty() && (content.starts_with('{') || !trace.empty())) {
      trace.push_back(read_row(JsonValue::parse(line, file, number), static_cast<std::int64_t>(trace.size())));
    }
  }
  if (trace.empty()) {
    throw InputError(file, "", "it has no rows: a trace is one JSON object a line, from tick 0");
  }
  return trace;
}

std::string write_trace_row(const TraceRow& row) {
  JsonWriter out;
  out.begin_object().key("tick").integer(row.tick).key("cell").hex(row.position.cell);
  out.key("pos").vec3(row.position.origin).key("vel").vec3(row.velocity);
  out.key("contact").boolean(row.contact).key("walkable").boolean(row.walkable).key("sliding").boolean(row.sliding);
  return write_plane_or_null(out.key("plane"), row.plane).end_object().text() + '\n';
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
