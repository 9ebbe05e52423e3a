#include "tick_scene.hpp"

#include <algorithm>

#include "crowd_rows.hpp"

namespace footfall {

TickScene::TickScene(const Scenario& scenario, const std::shared_ptr<const World>& world, BodyIndex watched)
    : world_(world.get()), watched_(watched) {
  if (scenario.bodies.empty()) {
    return;
  }
  cast_ = std::make_shared<const Cast>(cast_of(scenario, world));
  const Cast& cast = *cast_;
  for (BodyIndex body = 0; body < cast.size(); ++body) {
    const BodyRole& role = cast[body];
    bodies_.push_back({.instance = {.home = role.start.cell,
                                    .shape = role.met_as.get(),
                                    .frame = {role.start.origin, role.rotation.value_or(Quaternion{})},
                                    .scale = role.mover.scale,
                                    .body = body,
                                    .creature = is_walker(role.kind()) || is_missile(role.kind())},
                       .name = role.name,
                       .kind = role.kind(),
                       .is_inside = role.enters == 0,
                       .is_passable = role.mover.nature.ethereal || cast[watched].mover.nature.ethereal});
  }
}

void TickScene::stand(const PlayState& before, const PlayState& after) {
  if (bodies_.empty()) {
    return;
  }
  const bool enters = before.status_of(watched_).presence == Presence::outside;
  const auto [first_cue, last_cue] = cast_->cues_at(after.tick);
  for (SceneBody& other : bodies_) {
    const BodyIndex body = other.instance.body;
    const auto teleports = [&](const auto& cue) {
      return cue.second.body == body && cue.second.action == BodyAction::teleport;
    };
    // The bodies take their turns in order, and the mover last. Teleports come before all turns, and entries after.
    const bool has_moved = enters || (body != kMover && (watched_ == kMover || body < watched_)) ||
                           std::any_of(first_cue, last_cue, teleports);
    const Body& now = (has_moved ? after : before).body_of(body);
    other.instance.home = now.position.cell;
    other.instance.frame = {now.position.origin, now.rotation};
    other.is_inside = after.status_of(body).presence == Presence::inside;
    other.is_passable = after.status_of(body).ethereal || after.status_of(watched_).ethereal;
  }
}

}  // namespace footfall
