#include "company.hpp"

#include <algorithm>

namespace footfall {
namespace {

bool players_pass(Pk one, Pk other) {
  return one != Pk::impenetrable && other != Pk::impenetrable && (one != other || one == Pk::no);
}

/// ACE lets a player run into a missile that could hit it. In the client no one does.
bool can_run_into(const Collider& mover, const Collider& missile, Missiles rule) {
  return rule == Missiles::server && mover.kind == BodyKind::player &&
         (missile.target == kNoBody || missile.target == mover.body);
}

}  // namespace

bool passes_over(const Collider& mover, const Collider& obstacle, bool stepping_down, Missiles rule) {
  if ((obstacle.ethereal && obstacle.ignore_collisions) || (stepping_down && (mover.ethereal || obstacle.ethereal))) {
    return true;
  }
  if (is_missile(obstacle.kind)) {
    return !can_run_into(mover, obstacle, rule);
  }
  if (is_missile(mover.kind)) {
    // One with a target flies through bystanders, but not through doors or items.
    return obstacle.body != mover.target &&
           (obstacle.ethereal || (mover.target != kNoBody && is_walker(obstacle.kind)));
  }
  if (mover.kind == BodyKind::viewer) {
    return is_walker(obstacle.kind);
  }
  return mover.kind == BodyKind::player && obstacle.kind == BodyKind::player && players_pass(mover.pk, obstacle.pk);
}

void Company::add(const Shape& shape, float scale, const Collider& collider) {
  const Instance instance{.shape = &shape,
                          .scale = scale,
                          .body = collider.body,
                          .creature = is_walker(collider.kind) || is_missile(collider.kind)};
  if (collider.body == std::ssize(obstacles_)) {
    obstacles_.emplace_back();
    shadows.add_body();
    hits_.reserve(obstacles_.capacity());
    neighbours_.reserve(obstacles_.capacity());
  }
  obstacles_[static_cast<std::size_t>(collider.body)] = {instance, collider, reach_about_origin(instance)};
}

Box Company::reach_about_origin(const Instance& instance) const {
  return short_cuts_ == ShortCuts::on ? instance.reach() : kEverywhere;
}

void Company::stand(BodyIndex body, const Position& position, Quaternion rotation) {
  Obstacle& obstacle = obstacles_[static_cast<std::size_t>(body)];
  Instance& instance = obstacle.instance;
  if (rotation != instance.frame.rotation()) {
    instance.frame = Frame({}, rotation);
    obstacle.reach = reach_about_origin(instance);
  }
  const Vec3 origin = position.origin;
  instance.frame.move_to(origin);
  instance.home = position.cell;
  // Rounding grows with the distance from the landblock's corner.
  const float rounding = 1e-5F * largest_coordinate({origin, origin});
  const Box box = Box{obstacle.reach.low + origin, obstacle.reach.high + origin}.padded(rounding);
  instance.top = box.high.z;
  shadows.set_box(body, box, position.cell);
}

void Company::find_neighbours(const Cell& cell, const Box& box, ObjectOrder order) {
  // A runner's stride, and a human's step down.
  constexpr Vec3 kSpare{0.15F, 0.15F, 1.6F};
  searched_ = &cell;
  searched_box_ = {box.low - kSpare, box.high + kSpare};
  neighbours_.clear();
  shadows.each_near(cell, searched_box_, [&](BodyIndex body) {
    if (body != mover_.body) {
      neighbours_.push_back({order == ObjectOrder::oldest ? shadows.order(body) : ~shadows.order(body), body});
    }
  });
  if (neighbours_.size() > 1) {
    std::ranges::sort(neighbours_, {}, &Neighbour::turn);
  }
}

void Company::add_hit(BodyIndex body) {
  if (std::ranges::find(hits_, body) == hits_.end()) {
    hits_.push_back(body);
  }
}

std::optional<BodyIndex> Company::first_struck() const {
  const auto struck =
      std::ranges::find_if(hits_, [&](BodyIndex hit) { return !obstacle(hit).collider.ignore_collisions; });
  return struck == hits_.end() ? std::nullopt : std::optional(*struck);
}

}  // namespace footfall
