#pragma once

#include <memory>
#include <string>
#include <vector>

#include "events.hpp"
#include "play_state.hpp"
#include "scenario.hpp"
#include "world.hpp"

namespace footfall {

class Cast;

/// A body as another meets it.
struct SceneBody {
  Instance instance;
  std::string name;
  BodyKind kind{};
  bool is_inside = false;
  /// It or the watched body is ethereal, so neither blocks the other.
  bool is_passable = false;
};

/// All that one body's tick can meet: the world, and the other bodies where they stand during its turn.
class TickScene {
 public:
  /// With no bodies. The world must outlive it.
  // NOLINTNEXTLINE(google-explicit-constructor): a world is the scene of a mover that is alone.
  TickScene(const World& world) : world_(&world) {}
  /// Each body is at its start, until `stand` is called.
  TickScene(const Scenario& scenario, const std::shared_ptr<const World>& world, BodyIndex watched);

  /// Puts the bodies where the watched one meets them in the tick between two states.
  void stand(const PlayState& before, const PlayState& after);

  [[nodiscard]] const World& world() const { return *world_; }
  /// By BodyIndex. Empty for a mover that is alone.
  [[nodiscard]] const std::vector<SceneBody>& bodies() const { return bodies_; }
  [[nodiscard]] BodyIndex watched() const { return watched_; }
  /// Nothing unless the test was of a body.
  [[nodiscard]] const SceneBody* body_of(const SurfaceTested& test) const {
    return test.body < 0 || test.body >= std::ssize(bodies_) ? nullptr : &bodies_[static_cast<std::size_t>(test.body)];
  }
  [[nodiscard]] bool passes_through(const SurfaceTested& test) const {
    return body_of(test) != nullptr && body_of(test)->is_passable;
  }

 private:
  const World* world_;
  /// It owns the bodies' shapes.
  std::shared_ptr<const Cast> cast_;
  BodyIndex watched_ = kMover;
  std::vector<SceneBody> bodies_;
};

inline bool is_of_terrain(const SurfaceTested& test) { return test.instance < 0 && test.body < 0; }

}  // namespace footfall
