#include <gtest/gtest.h>

#include "files.hpp"
#include "fixtures.hpp"
#include "handles.hpp"
#include "rules_text.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

footfall_shape c_shape(const Mover& mover) {
  return {.foot = {c_vector(mover.foot().center), mover.foot().radius},
          .head = {c_vector(mover.head().center), mover.head().radius},
          .has_head = mover.has_head() ? 1 : 0,
          .step_up = mover.step_up,
          .step_down = mover.step_down,
          .edge_slide = mover.edge_slide ? 1 : 0};
}

void append_row(Trace& trace, const footfall_body& body) {
  TraceRow row{.tick = static_cast<std::int64_t>(trace.size()),
               .position = {body.position.cell, vector_of(body.position.origin)},
               .velocity = vector_of(body.velocity),
               .contact = body.contact.valid != 0,
               .walkable = body.walkable != 0,
               .sliding = body.sliding_normal.valid != 0};
  if (row.contact) {
    row.plane = Plane{vector_of(body.contact.plane.normal), body.contact.plane.d};
  }
  trace.push_back(row);
}

Trace run_through_c(const Scenario& scenario) {
  const footfall_shape shape = c_shape(scenario.mover);
  const MoverHandle mover = c_mover(write_world(*scenario.world), rules_text(scenario.rules), &shape);
  const footfall_position start{scenario.start.cell, c_vector(scenario.start.origin)};
  footfall_body body{};
  Trace trace;
  succeed(footfall_place(mover.get(), &start, &body));
  append_row(trace, body);
  for (const Input& input : scenario.inputs) {
    footfall_controls controls{input.controls.move_x, input.controls.move_y, input.controls.jump};
    for (std::int64_t tick = 0; tick < input.ticks; ++tick) {
      succeed(footfall_tick(mover.get(), &controls, scenario.dt, &body));
      append_row(trace, body);
      controls.jump = 0;
    }
  }
  return trace;
}

// The body is the caller's struct between ticks, so this also shows that the struct loses nothing.
TEST(CApiGoldens, EveryTraceIsMatchedOnEveryTick) {
  const std::vector<std::string> names = golden_names();
  ASSERT_FALSE(names.empty());
  for (const std::string& name : names) {
    const Trace golden = read_trace(cli::read_text(fixture(name + ".trace.jsonl")), name);
    if (const auto mismatch = first_mismatch(golden, run_through_c(fixture_scenario(name)))) {
      ADD_FAILURE() << name << ": " << mismatch_text(*mismatch);
    }
  }
}

}  // namespace
}  // namespace footfall::test
