#include "tick_replay.hpp"

#include <algorithm>
#include <utility>

namespace footfall {
namespace {

constexpr std::int64_t kTicksBetweenSaves = 256;

}  // namespace

TickReplay::TickReplay(Scenario scenario, std::shared_ptr<const World> world)
    : scenario_(std::move(scenario)), world_(std::move(world)) {}

EventLog TickReplay::events(std::int64_t tick) {
  if (tick == 0) {
    return inspect_tick(scenario_, world_, 0);
  }
  Run run(scenario_, world_);
  run.resume(tick - 1, before(tick).body);
  EventLog events;
  run.advance(&events);
  return events;
}

TickReplay::State TickReplay::before(std::int64_t tick) {
  Run run(scenario_, world_);
  if (saves_.empty()) {
    saves_.push_back({run.body()});
  }
  const std::int64_t save = std::min<std::int64_t>((tick - 1) / kTicksBetweenSaves, std::ssize(saves_) - 1);
  State state = saves_[static_cast<std::size_t>(save)];
  run.resume(save * kTicksBetweenSaves, state.body);
  while (run.tick() < tick - 1) {
    run.advance();
    const Body& body = run.body();
    const bool steered = !same_place(body.position.origin, state.body.position.origin) ||
                         body.sliding_normal != state.body.sliding_normal;
    state = {body, steered ? run.tick() : state.steered_at};
    if (run.tick() == std::ssize(saves_) * kTicksBetweenSaves) {
      saves_.push_back(state);
    }
  }
  return state;
}

}  // namespace footfall
