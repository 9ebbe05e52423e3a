#include "tick_replay.hpp"

#include <algorithm>
#include <utility>

#include "body_view.hpp"

namespace footfall {

TickReplay::TickReplay(Scenario scenario, std::shared_ptr<const World> world, BodyIndex watched)
    : scenario_(std::make_shared<const Scenario>(std::move(scenario))),
      own_(watched == kMover ? std::nullopt : std::optional(scenario_about(*scenario_, watched))),
      world_(std::move(world)),
      watched_(watched) {}

EventLog TickReplay::events(std::int64_t tick) {
  EventLog events;
  if (tick > 0) {
    before(tick);
    run_.value().advance(&events);
    return events;
  }
  try {
    const Run run(*scenario_, world_, &events, watched_);
  } catch (const PlacementError&) {
    return events;  // The trials that failed are what there is to see.
  }
  return events;
}

TickScene TickReplay::scene(std::int64_t tick) {
  TickScene scene = at_start_ ? *at_start_ : at_start_.emplace(*scenario_, world_, watched_);
  if (tick > 0 && !scene.bodies().empty()) {
    const State was = before(tick);
    run_.value().advance();
    scene.stand(was.all, run_.value().state());
  }
  return scene;
}

TickReplay::State TickReplay::before(std::int64_t tick) {
  const std::int64_t ticks_between_saves = scenario_->bodies.empty() ? 256 : 32;
  if (!run_) {
    const PlayState& start = run_.emplace(*scenario_, world_, nullptr, watched_).state();
    latest_ = saves_.emplace_back(State{start.body_of(watched_), 0, 0, start});
  }
  Run& run = *run_;
  const auto last_save = std::min<std::int64_t>((tick - 1) / ticks_between_saves, std::ssize(saves_) - 1);
  if (const State& saved = saves_[static_cast<std::size_t>(last_save)];
      latest_.all.tick >= tick || latest_.all.tick < saved.all.tick) {
    latest_ = saved;
  }
  run.resume(latest_.all);
  while (run.tick() < tick - 1) {
    run.advance();
    const Body& body = run.state().body_of(watched_);
    const bool moved = !same_place(body.position.origin, latest_.body.position.origin);
    if (moved || body.sliding_normal != latest_.body.sliding_normal) {
      latest_.steered_at = run.tick();
    }
    if (const bool landed = body.contact && !latest_.body.contact; landed || moved) {
      latest_.landed_at = landed ? run.tick() : 0;
    }
    latest_.body = body;
    if (run.tick() == std::ssize(saves_) * ticks_between_saves) {
      saves_.push_back({body, latest_.steered_at, latest_.landed_at, run.state()});
    }
  }
  latest_.all = run.state();
  return latest_;
}

}  // namespace footfall
