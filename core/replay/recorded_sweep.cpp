#include "recorded_sweep.hpp"

#include "json_optional.hpp"
#include "json_reader.hpp"
#include "json_writer.hpp"

namespace footfall {
namespace {

Vec3 checked_normal(Vec3 normal, const JsonValue& json) {
  if (squared(normal) > 4) {
    json.fail("it is too long to be a normal");
  }
  return normal;
}

CaptureRecord read_recorded_sweep(const JsonValue& json, const Scenario& scenario) {
  constexpr int kMostStalls = 3;
  CaptureRecord record{.mover = scenario.mover,
                       .request = {.start = scenario.start,
                                   .goal = json["goal"].vec3(),
                                   .leaving = json["leaving"].boolean(),
                                   .grounded = json["grounded"].boolean(),
                                   .on_walkable = json["walkable"].boolean(),
                                   .stalls = static_cast<int>(json["stalls"].integer(0, kMostStalls))},
                       .thin = json["thin"].boolean()};
  if (const std::optional<JsonValue> plane = json.find("plane")) {
    record.request.contact = Contact{{checked_normal(plane->plane().normal, *plane), plane->plane().d},
                                     json["cell"].hex(8),
                                     json["water"].boolean()};
  }
  if (const std::optional<JsonValue> normal = json.find("sliding")) {
    record.request.sliding_normal = checked_normal(normal->vec3(), *normal);
  }
  return record;
}

}  // namespace

std::string write_recorded_sweep(const CaptureRecord& record) {
  const SweepRequest& request = record.request;
  JsonWriter out;
  out.begin_object().key("goal").vec3(request.goal).key("leaving").boolean(request.leaving);
  out.key("grounded").boolean(request.grounded).key("walkable").boolean(request.on_walkable);
  out.key("stalls").integer(request.stalls).key("thin").boolean(record.thin);
  if (request.contact) {
    const auto& [plane, cell, is_water] = *request.contact;
    out.key("plane").plane(plane).key("cell").hex(cell).key("water").boolean(is_water);
  }
  write_if_given(out, "sliding", request.sliding_normal, &JsonWriter::vec3);
  return out.end_object().text();
}

std::optional<EventLog> inspect_recorded_sweep(const std::string& text, const Scenario& scenario,
                                               const std::shared_ptr<const World>& world, const Position& end) {
  const CaptureRecord record = read_recorded_sweep(JsonValue::parse(text, "the recorded sweep"), scenario);
  EventLog log;
  const std::optional<TransitionResult> result = play_record(record, world, {scenario.rules}, &log);
  return result && result->position == end ? std::optional(log) : std::nullopt;
}

}  // namespace footfall
