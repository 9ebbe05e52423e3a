#include "engine_lines.hpp"

#include <cstdint>
#include <string>

#include "coverage.hpp"
#include "document.hpp"
#include "motion.hpp"
#include "rules_text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::wasm {
namespace {

/// What Drive shows of a live engine's row.
struct RowReading {
  CellId cell;
  float x;
  float y;
  float z;
  bool contact;
  bool walkable;
  float speed;
  bool changed;
  bool lacks_cell;
  bool lacks_footing;
};

TextResult scenario_line(const LoadedWorld& world, const val& document, const std::string& rules) {
  return guarded<TextResult>(
      [&] { return write_scenario_line(with_rules(scenario_from(world, document), parse_rules(rules))); });
}

TextResult input_lines(const LoadedWorld& world, const val& document) {
  return guarded<TextResult>([&] {
    const Scenario scenario = scenario_from(world, document);
    std::string lines;
    for (const Input& input : scenario.inputs) {
      for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
        lines += write_input_line(input.controls_on(tick));
      }
    }
    return lines;
  });
}

/// Empty for a sound row.
std::string fault_of_row(const std::string& line) {
  try {
    read_trace_row(line, "");
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

/// The row must be sound. The mover was at `cell`, `x`, `y` and `z` a tick of `dt` seconds before it.
RowReading reading_of_row(const std::string& line, CellId cell, float x, float y, float z, float dt) {
  const TraceRow before{.position = {cell, {x, y, z}}};
  TraceRow row = read_trace_row(line, "");
  // A row without a cell is measured from the landblock that puts it nearest to where the mover was.
  row.tick = 0;
  row = laid_out({.start = before.position}, {.trace = {row}}, {}).front();
  return {.cell = row.position.cell,
          .x = row.position.origin.x,
          .y = row.position.origin.y,
          .z = row.position.origin.z,
          .contact = row.contact || !row.has(RowKey::contact),
          .walkable = row.walkable,
          .speed = ground_speed({before, row}, 1, dt),
          .changed = row.position.origin != before.position.origin,
          .lacks_cell = !row.has(RowKey::cell),
          .lacks_footing = !row.has(RowKey::contact) || !row.has(RowKey::walkable)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine_lines) {
  emscripten::value_object<RowReading>("RowReading")
      .field("cell", &RowReading::cell)
      .field("x", &RowReading::x)
      .field("y", &RowReading::y)
      .field("z", &RowReading::z)
      .field("contact", &RowReading::contact)
      .field("walkable", &RowReading::walkable)
      .field("speed", &RowReading::speed)
      .field("changed", &RowReading::changed)
      .field("lacksCell", &RowReading::lacks_cell)
      .field("lacksFooting", &RowReading::lacks_footing);
  emscripten::function("scenarioLine(world, document, rules)", &scenario_line);
  emscripten::function("inputLines(world, document)", &input_lines);
  emscripten::function("inputLine(controls)", &write_input_line);
  emscripten::function("faultOfRow(line)", &fault_of_row);
  emscripten::function("readingOfRow(line, cell, x, y, z, dt)", &reading_of_row);
}

}  // namespace footfall::wasm
