#pragma once

#include "convert.hpp"
#include "imported_world.hpp"
#include "slope.hpp"
#include "verdict.hpp"
#include "world_json.hpp"

// The values that the bindings of more than one file return.

namespace footfall::wasm {

/// The core leaves the mover's name out.
inline std::string body_name(const std::string& body) { return body.empty() ? std::string(kMoverName) : body; }

inline auto verdict_value(const Verdict& verdict) {
  const auto part_value = [](const VerdictPart& part) {
    return Object{"text"_k = part.text, "role"_k = OneOf<"plain", "a", "b", "number">(part.role), "tick"_k = part.tick};
  };
  return Object{"kind"_k = Named<kind_name, VerdictKind::dealings>(verdict.kind),
                "chart"_k = Named<chart_name, VerdictChart::heading>(verdict.chart),
                "text"_k = verdict.text(),
                "parts"_k = each(verdict.parts, part_value),
                "tick"_k = verdict.tick,
                "body"_k = body_name(verdict.body)};
}

inline auto slope_value(const Slope& slope) {
  return Object{"angle"_k = slope.angle, "turn"_k = slope.heading, "speed"_k = slope.speed, "ticks"_k = slope.ticks};
}

inline auto import_note_value(const ImportNote& note) {
  return Object{"kind"_k = Named<note_kind_name, ImportNote::Kind::warning>(note.kind), "text"_k = note.text};
}

inline auto imported_value(const ImportedWorld& imported) {
  const auto end_value = [](const DeadEnd& end) {
    return Object{"missing"_k = end.missing, "outline"_k = end.outline};
  };
  return Object{"world"_k = write_world(imported.world), "notes"_k = each(imported.notes, import_note_value),
                "deadEnds"_k = each(imported.dead_ends, end_value)};
}

}  // namespace footfall::wasm
