#include "capture.hpp"

#include <cmath>
#include <limits>

#include "human_size.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"
#include "json_reader.hpp"
#include "openac_frame.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr std::string_view kThinTag = "[resolve]";
constexpr std::string_view kRecordStart = "{\"tick\"";

// The bits of a body's `transientState`, and of `moverFlags`.
constexpr std::uint32_t kContact = 0x1;
constexpr std::uint32_t kOnWalkable = 0x2;
constexpr std::uint32_t kSliding = 0x4;
constexpr std::uint32_t kStalledOnce = 0x10;
constexpr std::uint32_t kEdgeSlide = 0x200;

std::uint32_t read_word(const JsonValue& json) { return static_cast<std::uint32_t>(json.integer(0, 0xFFFFFFFF)); }

/// OpenAC's frame can be the whole map away from a landblock's.
Vec3 read_vector(const JsonValue& json) {
  constexpr Range kReach{-60'000, 60'000};
  const Vec3 vector{json["x"].number(), json["y"].number(), json["z"].number()};
  if (!kReach.holds(vector.x) || !kReach.holds(vector.y) || !limits::kCoordinate.holds(vector.z)) {
    json.fail("a coordinate is off the map");
  }
  return vector;
}

float read_within(const JsonValue& json, Range range) {
  if (!range.holds(json.number())) {
    json.fail("it must be from " + number_text(range.least) + " to " + number_text(range.most));
  }
  return json.number();
}

std::optional<JsonValue> optional_member(const JsonValue& json, std::string_view key) {
  const std::optional<JsonValue> member = json.find(key);
  return member && !member->is_null() ? member : std::nullopt;
}

Mover read_recorded_mover(const JsonValue& input) {
  const float radius = read_within(input["sphereRadius"], limits::kMoverRadius);
  const float height = read_within(input["sphereHeight"], {-100, 100});
  Mover mover{.step_up = read_within(input["stepUpHeight"], limits::kStepHeight),
              .step_down = read_within(input["stepDownHeight"], limits::kStepHeight),
              .edge_slide = (read_word(input["moverFlags"]) & kEdgeSlide) != 0};
  // OpenAC's later builds record a human's radius and height, and sweep the model's own spheres, 5 mm lower.
  if (std::abs(radius - mover.foot().radius) > kEpsilon || std::abs(height - kHumanHeight) > kEpsilon) {
    mover.sphere_slots = {{{{0, 0, radius}, radius}, {{0, 0, height - radius}, radius}}};
    mover.sphere_count = height > 0 ? 2U : 1U;
  }
  return mover;
}

Vec3 read_normal(const JsonValue& json) {
  const Vec3 normal = read_vector(json);
  if (squared(normal) > 4) {
    json.fail("it is too long to be a normal");
  }
  return normal;
}

std::optional<Contact> read_contact(const JsonValue& body) {
  if (!body["contactPlaneValid"].boolean()) {
    return std::nullopt;
  }
  const JsonValue plane = body["contactPlane"];
  return Contact{{read_normal(plane["normal"]), read_within(plane["d"], {-1e6, 1e6})},
                 read_word(body["contactPlaneCellId"]),
                 body["contactPlaneIsWater"].boolean()};
}

std::optional<Vec3> read_sliding_normal(const JsonValue& body) {
  if ((read_word(body["transientState"]) & kSliding) == 0) {
    return std::nullopt;
  }
  const Vec3 normal = read_normal(body["slidingNormal"]);
  return normal == Vec3{} ? std::nullopt : std::optional(normal);
}

int stall_count(std::uint32_t state) {
  int count = 3;
  while (count > 0 && (state & (kStalledOnce << (count - 1))) == 0) {
    --count;
  }
  return count;
}

void read_body_before(const JsonValue& body, CaptureRecord& record) {
  SweepRequest& request = record.request;
  const std::uint32_t state = read_word(body["transientState"]);
  request.contact = (state & kContact) != 0 ? read_contact(body) : std::nullopt;
  // The velocity is the running speed, level even on a ramp, so running downhill is not leaving it.
  const Vec3 velocity = read_vector(body["velocity"]);
  request.leaving = request.contact && dot(velocity, request.contact->plane.normal) > kEpsilon && velocity.z != 0;
  request.grounded = request.contact && !request.leaving;
  request.on_walkable = request.grounded && (state & kOnWalkable) != 0;
  request.sliding_normal = read_sliding_normal(body);
  request.stalls = stall_count(state);
  if (const std::optional<JsonValue> polygon = optional_member(body, "walkableVertices")) {
    record.stood_on = polygon->map(read_vector);
  }
}

/// Both bodies' `position` is the target, so the move is read from `input` and `result` alone.
CaptureRecord read_record(const JsonValue& json) {
  const JsonValue input = json["input"];
  const JsonValue result = json["result"];
  CaptureRecord record{.mover = read_recorded_mover(input),
                       .request = {.start = {read_word(input["cellId"]), read_vector(input["currentPos"])},
                                   .goal = read_vector(input["targetPos"])},
                       .result = {.position = {read_word(result["cellId"]), read_vector(result["position"])}},
                       .was_on_ground = input["isOnGround"].boolean(),
                       .is_on_ground = result["isOnGround"].boolean()};
  if (const std::optional<JsonValue> tick = optional_member(json, "tick")) {
    record.tick = tick->integer(0, std::numeric_limits<std::int64_t>::max());
  }
  if (const std::optional<JsonValue> entity = optional_member(input, "movingEntityId")) {
    record.entity = read_word(*entity);
  }
  if (result["collisionNormalValid"].boolean()) {
    record.result.collision_normal = read_vector(result["collisionNormal"]);
  }
  record.request.grounded = record.request.on_walkable = record.was_on_ground;
  if (const std::optional<JsonValue> body = optional_member(json, "bodyBefore")) {
    read_body_before(*body, record);
  }
  if (const std::optional<JsonValue> body = optional_member(json, "bodyAfter")) {
    record.has_body_after = true;
    record.result.contact = read_contact(*body);
    record.result.sliding_normal = read_sliding_normal(*body);
  }
  return record;
}

/// `cell=` comes twice: for the start and for the result.
CaptureRecord read_thin_record(std::string_view line) {
  const std::string whole = in_quotes(line);
  const std::optional<std::uint32_t> entity = parse_hex(take_field(line, "ent="));
  const std::optional<Vec3> start = parse_point(take_field(line, "in="));
  const std::optional<CellId> start_cell = parse_hex(take_field(line, "cell="));
  const std::optional<Vec3> goal = parse_point(take_field(line, "tgt="));
  const std::optional<Vec3> end = parse_point(take_field(line, "out="));
  const std::optional<CellId> end_cell = parse_hex(take_field(line, "cell="));
  const std::string grounded = lower_case(take_field(line, "groundedIn="));
  const std::string plane = lower_case(take_field(line, "cp="));
  const std::string hit = lower_case(take_field(line, "hit="));
  if (!entity || !start || !start_cell || !goal || !end || !end_cell || hit.empty()) {
    throw InputError("", "", whole + " is not a whole row");
  }
  return {.entity = *entity,
          .request = {.start = {*start_cell, *start}, .goal = *goal},
          .result = {.position = {*end_cell, *end},
                     .collision_normal = hit == "yes" ? parse_point(take_field(line, "n=")) : std::nullopt},
          .was_on_ground = grounded == "true",
          .is_on_ground = plane == "valid",
          .thin = true};
}

bool looks_like_record(std::string_view line) {
  return line.starts_with('{') || line.find(kThinTag) != std::string_view::npos;
}

/// The parser's own place would always be on "line 1".
JsonValue parse_json_line(std::string_view line) {
  try {
    return JsonValue::parse(line, "");
  } catch (const InputError& error) {
    throw InputError("", "", error.cause());
  }
}

/// Nothing for a line of other output.
std::optional<CaptureRecord> parse_line(std::string_view line) {
  if (!looks_like_record(line)) {
    return std::nullopt;
  }
  if (line.size() > kLongestCaptureLine) {
    throw InputError("", "", "the line is longer than " + std::to_string(kLongestCaptureLine) + " bytes");
  }
  return line.starts_with('{') ? read_record(parse_json_line(line))
                               : read_thin_record(line.substr(line.find(kThinTag)));
}

void read_line(Capture& capture, std::string_view line, std::size_t number) {
  // A new launch appends to whatever half a line the last one left.
  if (const std::size_t restart = line.rfind(kRecordStart); restart != std::string_view::npos && restart > 0) {
    capture.skipped.push_back({number, "the record before the line's last is cut off"});
    line.remove_prefix(restart);
  }
  try {
    if (std::optional<CaptureRecord> record = parse_line(line)) {
      record->line = number;
      capture.records.push_back(std::move(*record));
    }
  } catch (const InputError& error) {
    const bool cut_off = line.starts_with('{') && !line.ends_with('}');
    capture.skipped.push_back({number, cut_off ? "the record is cut off" : error.what()});
  }
}

[[noreturn]] void refuse(const Capture& capture, const std::string& file, const std::string& outcome) {
  const SkippedLine& first = capture.skipped.front();
  throw InputError(file, "line " + std::to_string(first.line), first.cause + "; " + outcome);
}

}  // namespace

void CaptureCount::add(std::string_view line, std::size_t number) {
  if (looks_like_record(trimmed(line)) && ++records > kMostCaptureRecords) {
    throw InputError(file, "line " + std::to_string(number),
                     "the capture has more than " + std::to_string(kMostCaptureRecords) + " records: split it");
  }
}

Capture read_capture(std::string_view text, const std::string& file, const ReportProgress& progress) {
  CaptureCount count{file};
  for_each_line(text, [&](std::string_view line, std::size_t number) { count.add(line, number); });
  Capture capture;
  capture.records.reserve(count.records);
  for_each_line(text, [&](std::string_view line, std::size_t number) {
    read_line(capture, line, number);
    if (capture.skipped.size() > kMostSkippedLines) {
      refuse(capture, file, "more than " + std::to_string(kMostSkippedLines) + " lines cannot be read");
    }
    if (progress && number % 512 == 0) {
      progress(static_cast<std::size_t>(line.data() - text.data()), text.size());
    }
  });
  if (capture.records.empty() && !capture.skipped.empty()) {
    refuse(capture, file, "no line is a resolve record");
  }
  if (capture.records.empty()) {
    throw InputError(file, "", trimmed(text).empty() ? "the file is empty" : "no line is a resolve record");
  }
  return capture;
}

CaptureRecord in_landblock_frames(CaptureRecord record, Vec3 shift) {
  const CellId home = record.request.start.cell;
  const auto shift_of = [&](CellId cell) { return cell == 0 ? shift : shift + block_offset(home, cell); };
  record.request.start.origin = record.request.start.origin - shift;
  record.request.goal = record.request.goal - shift;
  record.result.position.origin = record.result.position.origin - shift_of(record.result.position.cell);
  for (std::optional<Contact>* contact : {&record.request.contact, &record.result.contact}) {
    if (*contact) {
      (*contact)->plane = shifted((*contact)->plane, shift_of((*contact)->cell));
    }
  }
  for (Vec3& vertex : record.stood_on) {
    vertex = vertex - shift;
  }
  return record;
}

}  // namespace footfall
