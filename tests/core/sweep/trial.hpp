#pragma once

#include "scenes.hpp"
#include "sweep.hpp"

namespace footfall::test {

/// A transition stopped part-way, with the mover being tried at `to`, for putting one question to one rule.
/// Unless the scene says otherwise, the mover is one sphere of radius 0.5 centred on its origin.
class Trial {
 public:
  Trial(Scene scene, Vec3 from, Vec3 to)
      : scenario_(with_ball(std::move(scene)).scenario()),
        world_(build_world(scenario_)),
        cells_(world_->most_slots()),
        sweep_({*world_, scenario_.rules, scenario_.mover, cells_, kEverywhere},
               {{scenario_.start.cell, from}, world_->cell(scenario_.start.cell)}, {}) {
    sweep_.path.nudge(to - from);
  }

  Sweep<Silent>& operator*() { return sweep_; }
  Sweep<Silent>* operator->() { return &sweep_; }
  [[nodiscard]] Vec3 origin() const { return sweep_.trial().origin; }

  /// Everything in the start's cell.
  Outcome collide() { return find_collisions(sweep_, *sweep_.path.trial().cell); }

  void stand_on(Vec3 normal) {
    sweep_.found.contact.set({normal, 0}, scenario_.start.cell, false);
    sweep_.grounded = sweep_.on_walkable = true;
  }

  void step_down_by(float step_height) {
    sweep_.probe.stepping_down = true;
    sweep_.probe.step_height = step_height;
    sweep_.probe.fraction = 1;
  }

  void land() {
    sweep_.probe.landing = true;
    sweep_.probe.fraction = 1;
    sweep_.probe.least_ground_z = kLandingZ;
  }

 private:
  static Scene with_ball(Scene scene) {
    if (scene.mover == "{}") {
      scene.mover = R"({"spheres":[{"center":[0,0,0],"radius":0.5}]})";
    }
    return scene;
  }

  Scenario scenario_;
  std::shared_ptr<const World> world_;
  CellSet cells_;
  Sweep<Silent> sweep_;
};

/// One object at (10, 10, 0), far above the terrain.
inline Scene lone_object(const std::string& shape, const std::string& rules = "retail") {
  return {.shapes = R"("it":)" + shape,
          .landblock = R"("heights":-50,"objects":[{"shape":"it","position":[10,10,0]}])",
          .rules = rules};
}

}  // namespace footfall::test
