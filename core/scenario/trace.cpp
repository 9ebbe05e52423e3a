#include "trace.hpp"

#include <algorithm>

#include "text.hpp"

namespace footfall {
namespace {

using Fields = std::vector<std::pair<std::string, std::string>>;

/// In the order of a trace file. Each float's text is exact, so equal texts are equal values.
Fields fields_of(const TraceRow& row) {
  Fields fields{{"tick", std::to_string(row.tick)}, {"cell", hex_text(row.position.cell)}};
  const auto add_numbers = [&](const std::string& key, std::initializer_list<float> numbers) {
    int index = 0;
    for (const float number : numbers) {
      fields.emplace_back(key + '[' + std::to_string(index++) + ']', number_text(number));
    }
  };
  const auto add_flag = [&](const char* key, bool flag) { fields.emplace_back(key, flag ? "true" : "false"); };
  add_numbers("pos", {row.position.origin.x, row.position.origin.y, row.position.origin.z});
  add_numbers("vel", {row.velocity.x, row.velocity.y, row.velocity.z});
  add_flag("contact", row.contact);
  add_flag("walkable", row.walkable);
  add_flag("sliding", row.sliding);
  fields.emplace_back("plane", row.plane ? "a plane" : "null");
  if (row.plane) {
    add_numbers("plane", {row.plane->normal.x, row.plane->normal.y, row.plane->normal.z, row.plane->d});
  }
  return fields;
}

}  // namespace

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
  const Fields wanted = fields_of(*expected);
  const Fields got = fields_of(*actual);
  const auto [a, b] = std::mismatch(wanted.begin(), wanted.end(), got.begin(), got.end());
  return a == wanted.end() ? std::nullopt : std::optional(Mismatch{expected->tick, a->first, a->second, b->second});
}

std::optional<Mismatch> first_mismatch(const Trace& expected, const Trace& actual) {
  for (std::size_t i = 0; i < std::max(expected.size(), actual.size()); ++i) {
    if (auto mismatch =
            first_mismatch(i < expected.size() ? &expected[i] : nullptr, i < actual.size() ? &actual[i] : nullptr)) {
      return mismatch;
    }
  }
  return std::nullopt;
}

std::string mismatch_text(const Mismatch& mismatch) {
  return "tick " + std::to_string(mismatch.tick) + ", " + mismatch.field + ": expected " + mismatch.expected +
         ", got " + mismatch.actual;
}

}  // namespace footfall
