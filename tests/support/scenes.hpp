#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "rules_text.hpp"
#include "run.hpp"
#include "scenario_json.hpp"

// Small scenes written out in a test.

namespace footfall::test {

/// A scenario in landblock 0xA9B4, flat at height 0 unless `landblock` gives its keys.
struct Scene {
  std::string shapes;
  std::string landblock = R"("heights":0)";
  std::string rules = "retail";
  std::string mover = "{}";
  Position start{0xA9B40001, {10, 10, 0.005F}};
  std::vector<Input> inputs;

  [[nodiscard]] Scenario scenario() const {
    const std::string world = R"({"format":"footfall.world/1","shapes":{)" + shapes +
                              R"(},"landblocks":[{"id":"0xA9B4",)" + landblock + "}]}";
    Scenario made = read_scenario(R"({"format":"footfall.scenario/1","start":{"cell":"0xA9B40001","position":[0,0,0]},)"
                                  R"("mover":)" +
                                      mover + R"(,"world":)" + world + "}",
                                  "scene", {});
    made.rules = parse_rules(rules);
    made.start = start;
    made.inputs = inputs;
    return made;
  }

  [[nodiscard]] Trace run() const { return run_scenario(scenario()); }
};

/// The events of one kind, in order.
template <class Kind>
std::vector<Kind> events_of(const EventLog& log) {
  std::vector<Kind> found;
  for (const Event& event : log) {
    if (const Kind* one = std::get_if<Kind>(&event)) {
      found.push_back(*one);
    }
  }
  return found;
}

/// The message of the InputError that `work` throws.
template <class Work>
std::string refusal(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace footfall::test
