#include "asked.hpp"

#include <numeric>

#include "gait.hpp"

namespace footfall {

Asked::Asked(const Scenario& scenario)
    : character_(scenario.keyed_character()), rules_(scenario.rules), scale_(scenario.mover.scale), dt_(scenario.dt) {}

std::optional<float> Asked::seconds(const Controls& controls, const TraceRow& after) const {
  if (const auto& quanta = after.added->quanta) {
    return std::accumulate(quanta->begin(), quanta->end(), 0.0F);
  }
  return rules_.fps == 0 || !after.added.empty() ? std::optional(controls.dt.value_or(dt_)) : std::nullopt;
}

Vec3 Asked::walk(const Controls& controls, const TraceRow& before, const TraceRow& after) const {
  const Quaternion faced = before.added->rotation.value_or(Quaternion{});
  if (controls.offset) {
    return rotated_out(faced, *controls.offset * scale_) / controls.dt.value_or(dt_);
  }
  if (!character_) {
    return Vec3{controls.move_x, controls.move_y, 0} * scale_;
  }
  // In a standing long jump the keys only aim. A recording that leaves out `jump` may be in one.
  const std::optional<JumpState> jump = after.added->jump;
  if (jump ? *jump == JumpState::standing : controls.keys.holds(Key::jump)) {
    return {};
  }
  const Quaternion facing = controls.heading ? rotation_for_heading(*controls.heading) : faced;
  return rotated_out(facing, gait_for(controls.keys, *character_, rules_).ground * scale_);
}

}  // namespace footfall
