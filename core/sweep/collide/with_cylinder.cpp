#include "collide/clip.hpp"
#include "collide/shape_space.hpp"
#include "collide/slide.hpp"
#include "collide/with_shapes.hpp"

namespace footfall {
namespace {

class CylinderTest {
 public:
  CylinderTest(SweepState& state, const Instance& instance, const Cylinder& cylinder)
      : state_(state),
        instance_(instance),
        base_(in_landblock(instance, cylinder.base * instance.scale, state.path.trial_id())),
        height_(cylinder.height * instance.scale),
        reach_((cylinder.radius * instance.scale - kEpsilon) + state.radius()),
        reach_squared_(squared(reach_)) {}

  Answer run() {
    const bool foot = overlaps(0);
    if (!foot && !(state_.mover.has_head() && overlaps(1))) {
      return {};
    }
    const Question question = question_for_round_shape(state_);
    if (!foot && ignores_head(state_, question)) {
      return {};
    }
    Answer answer = respond(question, foot ? 0 : 1);
    answer.part = 0;
    return answer;
  }

 private:
  [[nodiscard]] Vec3 to_trial(std::size_t sphere) const { return state_.path.center(sphere) - base_; }

  /// How far the foot must rise to stand on top.
  [[nodiscard]] float lift() const { return (height_ + state_.radius()) - to_trial(0).z; }

  /// The rim is square: the mover's spheres act as cylinders. Retail: CCylSphere::collides_with_sphere, 0x0053a880.
  [[nodiscard]] bool overlaps(std::size_t sphere) const {
    const Vec3 offset = to_trial(sphere);
    const float radius = state_.mover.sphere_slots[sphere].radius;
    return squared_xy(offset) <= reach_squared_ &&
           (radius - kEpsilon) + height_ * 0.5F >= std::abs(height_ * 0.5F - offset.z);
  }

  /// The side, top or bottom, by where the sphere started. Retail: CCylSphere::normal_of_collision, 0x0053ab50.
  [[nodiscard]] Vec3 normal_of_collision(std::size_t sphere, Vec3 offset) const {
    const Vec3 start = state_.path.accepted_center(sphere) - base_;
    if (reach_squared_ < squared_xy(start)) {
      const Vec3 side{start.x, start.y, 0};
      return side * (1.0F / length(side));  // Never too short: the reach is at least the least mover's radius.
    }
    return offset.z - start.z <= 0 ? kUp : -kUp;
  }

  Answer respond(Question question, std::size_t sphere) {
    switch (question) {
      case Question::step_down:
        return step_down();
      case Question::landing:
        return finish_landing();
      case Question::walking:
        return walk_into(sphere);
      case Question::airborne:
        return fly_into(sphere);
      default:
        return kBlocked;
    }
  }

  /// Retail: CCylSphere::step_sphere_up, 0x0053b310, and slide_sphere, 0x0053b2a0.
  Answer walk_into(std::size_t sphere) {
    // As in ACE, the head's start is paired with the foot's offset.
    Vec3 normal = normal_of_collision(sphere, to_trial(0));
    if (sphere == 0 && !(state_.mover.step_up < lift())) {
      // The normal is turned with the object though it is in world axes already, so a failed climb slides askew.
      return {.climbs = true, .normal = instance_.frame.rotate_out(normal)};
    }
    return {.outcome = slide_sphere(state_, normal, sphere), .normal = normal};
  }

  /// Retail: CCylSphere::land_on_cylinder, 0x0053b3d0, and collide_with_point, 0x0053acb0.
  Answer fly_into(std::size_t sphere) {
    if (state_.kind() == BodyKind::viewer) {
      return clip_to_cylinder(state_, {base_, reach_, height_});
    }
    const Vec3 normal = normal_of_collision(sphere, to_trial(sphere));
    return sphere == 0 && !is_missile(state_.kind()) ? begin_landing(state_, normal) : bump_head(state_, normal);
  }

  /// Retail: CCylSphere::step_sphere_down, 0x0053a9b0.
  Answer step_down() {
    const float drop = state_.probe.step_height * state_.probe.fraction;
    if (std::abs(drop) < kEpsilon) {
      return kBlocked;
    }
    const float top = state_.path.center(0).z + (lift() - state_.radius());
    // The contact's cell is left as it was.
    return stand(top, state_.found.contact.cell, lift() / drop, {0, 0, lift()});
  }

  /// Backs the foot along its path to the level of the top.
  Answer finish_landing() {
    const Vec3 back = -state_.path.travel(0);
    if (std::abs(back.z) < kEpsilon) {
      return kBlocked;
    }
    const float given_back = lift() / back.z;
    const Vec3 retreat = back * given_back;
    if (reach_squared_ < squared_xy(retreat + to_trial(0))) {
      return {};
    }
    const float top = (state_.path.center(0).z + retreat.z) - state_.radius();
    return stand(top, state_.path.trial_id(), given_back, retreat);
  }

  Answer stand(float top, CellId cell, float given_back, Vec3 nudge) {
    const float fraction = (1 - given_back) * state_.probe.fraction;
    if (overruns(state_.probe, fraction)) {
      return kBlocked;
    }
    state_.found.contact.set({{kUp, -top}, cell, true});
    state_.probe.fraction = fraction;
    state_.path.nudge(nudge);
    return {.outcome = Outcome::adjusted, .normal = kUp};
  }

  SweepState& state_;
  const Instance& instance_;
  Vec3 base_;
  float height_;
  /// From the axis, for either sphere.
  float reach_;
  float reach_squared_;
};

}  // namespace

Answer test_cylinder(SweepState& state, const Instance& instance, const Cylinder& cylinder) {
  return CylinderTest(state, instance, cylinder).run();
}

}  // namespace footfall
