#pragma once

#include <string>
#include <utility>
#include <vector>

#include "scenes.hpp"

namespace footfall::test {

inline Input hold(std::int64_t ticks, Keys keys = {}) { return {ticks, {.keys = keys}}; }

/// A human who faces north in the middle of a level landblock.
inline Scenario keyed_scenario(const Character& character, std::vector<Input> inputs,
                               const std::string& rules = "retail") {
  Scenario scenario = Scene{.rules = rules,
                            .mover = R"({"free_heading":true})",
                            .start = {0xA9B4001C, {90, 90, 0.005F}},
                            .inputs = std::move(inputs)}
                          .scenario();
  scenario.character = character;
  return scenario;
}

}  // namespace footfall::test
