#include "collide/clip.hpp"
#include "collide/first_touch.hpp"
#include "collide/shape_space.hpp"
#include "collide/slide.hpp"
#include "collide/with_shapes.hpp"
#include "short_cuts.hpp"

namespace footfall {
namespace {

/// A polygon may push the foot back past the start of a probe, by up to this share of the probe's length.
constexpr float kMostOvershoot = 0.5F;

/// Retail: CPolygon::walkable_hits_sphere, 0x00539560.
struct IsGround {
  Vec3 up;
  float least_ground_z;

  bool operator()(const Polygon& polygon) const { return !(dot(up, polygon.plane.normal) <= least_ground_z); }
};

/// With `kSwings` false it is compiled for spheres that no turn moves, which is the commonest case.
template <bool kSwings>
class TreeTest {
 public:
  TreeTest(SweepState& state, const Instance& instance)
      : state_(state), instance_(instance), tree_(*instance.shape->tree), foot_(sphere_at(state.path.trial(), 0)) {}

  /// Retail: BSPNODE::sphere_intersects_solid, 0x0053caf0.
  [[nodiscard]] Answer overlap() const {
    const Polygon* touched = nullptr;
    if (in_solid(foot_, touched) || (head_may_touch() && in_solid(head(), touched))) {
      return touched != nullptr ? answer(Outcome::collided, *touched) : kBlocked;
    }
    return {};
  }

  /// Collided means that ground was found. Retail: BSPTREE::check_walkable, 0x00539ed0.
  [[nodiscard]] Answer find_support() const {
    const float reach_squared = (foot_.radius * foot_.radius) * 0.25F;
    const auto supports = [&](const Polygon& polygon) {
      return is_ground()(polygon) && is_over(polygon, foot_.center, reach_squared, up(), corners_rule(state_.rules));
    };
    Answer found;
    tree_.any_touched(foot_, supports, [&](const Polygon& polygon) {
      found = answer(Outcome::collided, polygon);
      return true;
    });
    return found;
  }

  /// Retail: BSPTREE::step_sphere_down, 0x0053a210.
  Answer step_down() {
    return settle((up() * -(state_.probe.step_height * state_.probe.fraction)) * (1.0F / instance_.scale));
  }

  /// The sphere backs up along its path, and not straight up.
  Answer finish_landing() { return settle(movement()); }

  /// Floors are no different from walls here: a resting sphere just does not touch its floor.
  Answer walk() {
    const Touch foot = first_touch(foot_);
    if (foot.runs_into) {
      Answer climb = answer(Outcome::ok, *foot.polygon);
      climb.climbs = true;
      return climb;
    }
    if (!state_.mover.has_head()) {
      return {};
    }
    const Touch upper = head_may_touch() ? first_touch(head()) : Touch{};
    const Polygon* polygon = upper.polygon != nullptr ? upper.polygon : foot.polygon;
    if (polygon == nullptr) {
      short_cut::note_untouched(state_, instance_);
      return {};
    }
    Answer touched = answer(Outcome::ok, *polygon);
    if (upper.runs_into) {
      Vec3 normal = touched.normal;
      touched.outcome = slide_sphere(state_, normal, 0);
    } else {
      state_.probe.graze = Graze{-touched.normal, upper.polygon == nullptr};
    }
    return touched;
  }

  /// In the air a graze counts as a hit, and the foot lands on a polygon however steep it is. A missile stops instead.
  Answer fly() {
    const bool missile = is_missile(state_.kind());
    if (const Polygon* polygon = first_touch(foot_).polygon) {
      if (state_.kind() == BodyKind::viewer) {
        return clip_to_tree(state_, instance_, *polygon);
      }
      const Vec3 normal = outward_normal(*polygon);
      return answer((missile ? bump_head(state_, normal) : begin_landing(state_, normal)).outcome, *polygon);
    }
    const bool tests_head = head_may_touch() && !(missile && state_.rules.missiles == Missiles::client);
    if (const Polygon* polygon = tests_head ? first_touch(head()).polygon : nullptr) {
      return answer(bump_head(state_, outward_normal(*polygon)).outcome, *polygon);
    }
    return {};
  }

 private:
  [[nodiscard, gnu::always_inline]] Sphere sphere_at(const Spot& spot, std::size_t sphere) const {
    return kSwings ? sphere_in_shape(instance_, state_.path, spot, sphere)
                   : in_shape_space(instance_, spot.position, state_.mover.sphere_slots[sphere]);
  }
  [[nodiscard, gnu::always_inline]] Sphere head() const { return sphere_at(state_.path.trial(), 1); }
  [[nodiscard]] bool head_may_touch() const { return short_cut::head_may_touch(state_, instance_); }
  [[nodiscard]] Vec3 up() const { return instance_.frame.inner_up(); }

  /// The foot's, which serves for both spheres.
  [[nodiscard]] Vec3 movement() const { return foot_.center - sphere_at(state_.path.accepted(), 0).center; }

  [[nodiscard]] Vec3 outward_normal(const Polygon& polygon) const {
    return instance_.frame.rotate_out(polygon.plane.normal);
  }

  [[nodiscard]] Answer answer(Outcome outcome, const Polygon& polygon) const {
    const auto part = static_cast<int>(&polygon - instance_.shape->polygons.data());
    return {.outcome = outcome, .part = part, .normal = outward_normal(polygon)};
  }

  [[nodiscard]] IsGround is_ground() const { return {up(), state_.probe.least_ground_z}; }

  /// Sets `touched` to the first polygon that the sphere touches, if there is one.
  [[gnu::always_inline]] bool in_solid(const Sphere& sphere, const Polygon*& touched) const {
    const bool touches =
        !short_cut::is_untouched(state_, instance_) && tree_.any_touched(sphere, [&](const Polygon& polygon) {
          touched = &polygon;
          return true;
        });
    return touches || (solid_counts(state_.probe) && tree_.center_in_solid(sphere));
  }

  [[nodiscard, gnu::always_inline]] Touch first_touch(const Sphere& sphere) const {
    return first_touch_in(tree_, sphere, [&] { return movement(); });
  }

  /// Slides the sphere back along `path` until it just touches the plane, and charges that to the probe.
  /// Retail: CPolygon::adjust_sphere_to_plane, 0x00538210.
  bool rest_on(const Plane& plane, Sphere& sphere, Vec3 path) {
    const float height = distance(plane, sphere.center);
    const float closing = dot(path, plane.normal);
    if (closing >= -kEpsilon && closing <= kEpsilon) {
      return false;
    }
    const float given_back = (closing < -kEpsilon ? height - sphere.radius : -sphere.radius - height) / closing;
    const float fraction = (1 - given_back) * state_.probe.fraction;
    if (fraction >= state_.probe.fraction || fraction < -kMostOvershoot) {
      return false;
    }
    sphere.center = sphere.center - path * given_back;
    state_.probe.fraction = fraction;
    return true;
  }

  /// Rests the foot on each piece of ground that it touches, so the last wins.
  /// Retail: BSPNODE::find_walkable, 0x0053cc80.
  Answer settle(Vec3 path) {
    Sphere settled = foot_;
    const Polygon* ground = nullptr;
    tree_.any_touched(settled, is_ground(), [&](const Polygon& polygon) {
      if (rest_on(polygon.plane, settled, path)) {
        ground = &polygon;
      }
      return false;
    });
    if (ground == nullptr) {
      return {};
    }
    state_.path.nudge(instance_.frame.rotate_out(settled.center - foot_.center) * instance_.scale);
    const CellId cell = state_.path.trial_id();
    state_.found.contact.set({contact_plane(instance_, ground->plane, cell, state_.rules.arithmetic), cell, false});
    // Filled in place, since copying a struct that was only just written stalls the processor.
    Support& support = state_.probe.support.emplace();
    support.polygon = ground;
    support.instance = &instance_;
    support.foot = settled;
    support.up = up();
    return answer(Outcome::adjusted, *ground);
  }

  SweepState& state_;
  const Instance& instance_;
  const CollisionTree& tree_;
  /// At the trial position, in the shape's space.
  Sphere foot_;
};

template <bool kSwings>
[[gnu::noinline]] Answer ask_tree(SweepState& state, const Instance& instance, Question question) {
  TreeTest<kSwings> test(state, instance);
  switch (question) {
    case Question::overlap:
      return test.overlap();
    case Question::support:
      return test.find_support();
    case Question::step_down:
      return test.step_down();
    case Question::landing:
      return test.finish_landing();
    case Question::walking:
      return test.walk();
    default:
      return test.fly();
  }
}

}  // namespace

Answer test_tree(SweepState& state, const Instance& instance) {
  const Question question = question_for_tree(state);
  if (question == Question::push_clear) {
    return push_clear_of_tree(state, instance);
  }
  if (question == Question::step_down && short_cut::is_untouched(state, instance)) {
    return {};
  }
  return state.path.swings() ? ask_tree<true>(state, instance, question) : ask_tree<false>(state, instance, question);
}

}  // namespace footfall
