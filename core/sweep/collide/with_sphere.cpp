#include "collide/clip.hpp"
#include "collide/shape_space.hpp"
#include "collide/slide.hpp"
#include "collide/with_shapes.hpp"

namespace footfall {
namespace {

class SphereTest {
 public:
  SphereTest(SweepState& state, const Instance& instance, const Sphere& sphere)
      : state_(state),
        center_(in_landblock(instance, sphere.center * instance.scale, state.path.trial_id())),
        radius_(sphere.radius * instance.scale),
        to_foot_(state.path.center(0) - center_),
        overlap_((state.radius() + radius_) - kEpsilon),
        resting_(overlap_ + kEpsilon),
        creature_(instance.creature) {}

  Answer run() {
    const bool foot = overlaps(0);
    const Question question = question_for_round_shape(state_);
    const bool lands_anyway =
        question == Question::landing && !state_.mover.has_head() && state_.rules.sphere_landing == SphereLanding::any;
    if (!foot && !(state_.mover.has_head() && overlaps(1)) && !lands_anyway) {
      return {};
    }
    const bool seeks_footing = question == Question::step_down || question == Question::landing;
    if ((seeks_footing && creature_) || (!foot && ignores_head(state_, question))) {
      return {};
    }
    Answer answer = respond(question, foot);
    answer.part = 0;
    return answer;
  }

 private:
  /// The foot's radius serves for both spheres. Retail: CSphere::collides_with_sphere, 0x005369e0.
  [[nodiscard]] bool overlaps(std::size_t sphere) const {
    return squared(state_.path.center(sphere) - center_) <= overlap_ * overlap_;
  }

  /// No block offset is applied, so in a sub-step that crosses a landblock's edge this is some 192 m off.
  [[nodiscard]] Vec3 to_start(std::size_t sphere) const { return state_.path.accepted_center(sphere) - center_; }

  Answer respond(Question question, bool foot) {
    if (question == Question::step_down) {
      return step_down();
    }
    if (question == Question::landing) {
      return finish_landing();
    }
    if (question != Question::walking && question != Question::airborne) {
      return kBlocked;
    }
    // Retail: CSphere::step_sphere_up, 0x00537900. The normal goes to the climb at its full length.
    if (question == Question::walking && foot && !(state_.mover.step_up < resting_ - to_foot_.z)) {
      return {.climbs = true, .normal = to_start(0)};
    }
    if (question == Question::airborne && state_.kind() == BodyKind::viewer) {
      return clip_to_sphere(state_, center_, resting_);
    }
    std::optional<Vec3> normal = unit(to_start(foot ? 0 : 1));
    if (!normal) {
      return kBlocked;
    }
    if (question == Question::airborne) {
      return foot && !is_missile(state_.kind()) ? begin_landing(state_, *normal) : bump_head(state_, *normal);
    }
    return {.outcome = foot ? slide_round(*normal) : slide_sphere(state_, *normal, 1), .normal = *normal};
  }

  /// Retail: CSphere::slide_sphere, 0x00536f40.
  Outcome slide_round(Vec3 normal) {
    state_.set_collision_normal(normal);
    const Vec3 travel = state_.path.travel(0);
    if (const std::optional<Outcome> outcome = slide_along_crease(state_, normal, travel)) {
      return *outcome;
    }
    if (dot(state_.found.ground_normal(), to_foot_) < 0) {
      return Outcome::collided;
    }
    state_.path.nudge(normal * -dot(travel, normal));
    return Outcome::slid;
  }

  /// Lifts the foot straight up onto the sphere. Retail: CSphere::step_sphere_down, 0x00536d20.
  Answer step_down() {
    const Probe& probe = state_.probe;
    const float drop = probe.step_height * probe.fraction;
    if (std::abs(drop) < kEpsilon) {
      return kBlocked;
    }
    const double top = std::sqrt(static_cast<double>(resting_ * resting_ - squared_xy(to_foot_)));
    const float given_back = static_cast<float>(top - static_cast<double>(to_foot_.z)) / drop;
    const float fraction = (1 - given_back) * probe.fraction;
    if (overruns(probe, fraction)) {
      return kBlocked;
    }
    const float lift = drop * given_back;
    const Vec3 normal = Vec3{to_foot_.x, to_foot_.y, to_foot_.z + lift} * (1.0F / resting_);
    if (normal.z <= probe.least_ground_z) {
      return {};
    }
    return stand({normal, -dot(normal, normal * radius_ + center_)}, fraction, {0, 0, lift});
  }

  /// Backs the foot along its path to where it met the sphere.
  Answer finish_landing() {
    const Vec3 back = -state_.path.travel(0);
    const float a = squared(back);
    const float b = -dot(back, to_foot_);
    if (a < kEpsilon) {
      return kBlocked;
    }
    const float discriminant = b * b - (squared(to_foot_) - resting_ * resting_) * a;
    double root = std::sqrt(static_cast<double>(discriminant)) + static_cast<double>(b);
    if (root > 1) {  // Tested before the division by `a`, as in ACE.
      root = 2 * static_cast<double>(b) - root;
    }
    const float given_back = static_cast<float>(root) / a;
    const float fraction = (1 - given_back) * state_.probe.fraction;
    if (overruns(state_.probe, fraction)) {
      return kBlocked;
    }
    const Vec3 retreat = back * given_back;
    const Vec3 normal = (to_foot_ + retreat) / resting_;
    if (!(normal.z > state_.probe.least_ground_z)) {  // A path that misses the sphere ends here, by way of NaN.
      return {};
    }
    // The plane is taken from the centre before it is backed up, so it lies too deep.
    return stand({normal, -dot(normal, state_.path.center(0) - normal * state_.radius())}, fraction, retreat);
  }

  Answer stand(const Plane& plane, float fraction, Vec3 nudge) {
    state_.found.contact.set({plane, state_.path.trial_id(), true});
    state_.probe.fraction = fraction;
    state_.path.nudge(nudge);
    return {.outcome = Outcome::adjusted, .normal = plane.normal};
  }

  SweepState& state_;
  Vec3 center_;
  float radius_;
  Vec3 to_foot_;
  /// The distances between centres at which the mover overlaps, and at which it rests.
  float overlap_;
  float resting_;
  bool creature_;
};

}  // namespace

Answer test_sphere(SweepState& state, const Instance& instance, const Sphere& sphere) {
  return SphereTest(state, instance, sphere).run();
}

}  // namespace footfall
