#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leap.hpp"
#include "side.hpp"

// What does this jump need? Every whole skill is tried, since more skill can also overshoot.

namespace footfall {

enum class Skill : std::uint8_t { jump, run };

/// "jump" or "run", which is also the name of the trait.
std::string_view skill_name(Skill skill);

Side with_skill(Side side, Skill skill, int value);

/// The ticks on which the inputs press the jump key.
std::vector<std::int64_t> jump_presses(const Scenario& scenario);

/// What came of the press on this tick. Nothing if no frame read it, or if the run ends before it is let go.
std::optional<Leap> leap_from(const Scenario& scenario, const Trace& trace, std::int64_t press);

struct SkillSearch {
  Skill skill = Skill::jump;
  /// One of jump_presses.
  std::int64_t press = 0;
  int from = 0;
  int to = 1000;
};

struct JumpNeed {
  /// The least skill that lands the jump, as `lands` has it.
  std::optional<int> least;
  std::string sentence;
  /// A sentence on the higher skills that do not land it as well. Empty if all do.
  std::string exceptions;
};

/// The world is built under the scenario's rules.
JumpNeed least_skill(const Scenario& scenario, const std::shared_ptr<const World>& world, const SkillSearch& search);

}  // namespace footfall
