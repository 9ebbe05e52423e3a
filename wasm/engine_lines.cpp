#include "engine_lines.hpp"

#include <string>

#include "coverage.hpp"
#include "document.hpp"
#include "drive.hpp"
#include "motion.hpp"
#include "trace_jsonl.hpp"

namespace footfall::wasm {
namespace {

std::string scenario_line(const LoadedWorld& world, const Document& document, const std::string& rules) {
  return write_scenario_line(scenario_from(world, document, rules));
}

std::string input_lines(const LoadedWorld& world, const Document& document, const std::string& rules) {
  std::string lines;
  each_input_line(scenario_from(world, document, rules), [&](const std::string& line) {
    lines += line;
    return true;
  });
  return lines;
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

/// The mover was at `last`, with this speed, a tick of `dt` seconds before the row. If the row lacks a cell, `cell`
/// gives only a landblock.
auto state_of_row(const std::string& line, const Position& last, float speed, float dt) {
  const TraceRow before{.position = last};
  TraceRow row = read_trace_row(line, "");
  // A row without a cell is measured from the landblock that puts it nearest to where the mover was.
  row.tick = 0;
  row = laid_out({.start = last}, {.trace = {row}}, {}).front();
  return live_state(row, speed_after(before, row, dt, speed), row.position.origin != last.origin)
      .with("lacksCell"_k = !row.has(RowKey::cell),
            "lacksFooting"_k = !row.has(RowKey::contact) || !row.has(RowKey::walkable));
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine_lines) {
  bind<scenario_line>("scenarioLine(world, document, rules)");
  bind<input_lines>("inputLines(world, document, rules)");
  bind<write_input_line>("inputLine(controls, takesMoves)");
  bind<fault_of_row>("faultOfRow(line)");
  bind<state_of_row>("stateOfRow(line, last, speed, dt)");
}

}  // namespace footfall::wasm
