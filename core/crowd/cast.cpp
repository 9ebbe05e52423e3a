#include "cast.hpp"

#include <algorithm>

#include "adjust_position.hpp"

namespace footfall {
namespace {

/// For a body with no spheres. Retail: CPhysicsObj's dummy sphere.
constexpr Sphere kStandIn{{0, 0, 0.1F}, 0.1F};

/// A fixture is never swept, but it needs spheres to find its cell and to hold a door open.
void give_fixture_spheres(Mover& fixture, const Shape& shape) {
  fixture.sphere_slots[0] = kStandIn;
  fixture.sphere_count = std::clamp<std::size_t>(shape.spheres.size(), 1, 2);
  std::copy_n(shape.spheres.begin(), std::min(shape.spheres.size(), fixture.sphere_count),
              fixture.sphere_slots.begin());
}

}  // namespace

Cast::Cast(std::shared_ptr<const World> world, Arithmetic arithmetic, const BodyDescription& mover,
           std::span<const BodyDescription> bodies, const Place& root)
    : world_(std::move(world)), arithmetic_(arithmetic) {
  // A missile may be listed before its target.
  names_.emplace(kMoverName, kMover);
  for (const BodyDescription& body : bodies) {
    names_.emplace(body.name, static_cast<BodyIndex>(names_.size()));
  }
  roles_.push_back(role_for(mover, root / "mover"));
  each(bodies, root / "bodies", [&](const BodyDescription& body, const Place& place) { add_body(body, place); });
}

BodyIndex Cast::add_body(const BodyDescription& body, const Place& place) {
  std::shared_ptr<const BodyRole> role = role_for(body, place);
  require_cell(*role, body.start, place / "start");
  const BodyIndex index = names_.emplace(body.name, size()).first->second;
  if (index == size()) {
    roles_.emplace_back();
  } else {
    entries_.erase({(*this)[index].enters, index});
  }
  entries_.emplace(body.enters, index);
  roles_[static_cast<std::size_t>(index)] = std::move(role);
  return index;
}

Cue Cast::cue_for(const BodyEvent& event, const Place& place) const {
  const BodyIndex body = find(event.body);
  if (event.action == BodyAction::teleport) {
    require_cell((*this)[body], event.to, place / "teleport");
  }
  return {body, event.action, event.to, find(event.other)};
}

BodyIndex Cast::find(std::string_view name) const {
  const auto found = names_.find(name);
  return found == names_.end() ? kNoBody : found->second;
}

std::optional<Position> Cast::settled(const BodyRole& role, const Position& position) const {
  const bool has_stand_in = role.kind() == BodyKind::fixture && role.met_as->spheres.empty();
  const Vec3 foot = role.mover.foot().center * (has_stand_in ? 1 : role.mover.scale);
  const Spot spot = adjust_position(*world_, position, rotated_out(role.rotation.value_or(Quaternion{}), foot));
  return spot.cell != nullptr ? std::optional(spot.position) : std::nullopt;
}

std::shared_ptr<const BodyRole> Cast::role_for(const BodyDescription& body, const Place& place) const {
  BodyRole role{body, shape_for(body, place), find(body.target)};
  if (role.kind() == BodyKind::fixture) {
    give_fixture_spheres(role.mover, *role.met_as);
  } else if (!body.shape.empty() && !role.met_as->tree && role.met_as->cylinders.empty()) {
    (place / "shape").fail("the shape of a body that moves needs polygons or cylinders; for spheres, use \"spheres\"");
  }
  return std::make_shared<const BodyRole>(std::move(role));
}

std::shared_ptr<const Shape> Cast::shape_for(const BodyDescription& body, const Place& place) const {
  if (body.shape.own) {
    return std::make_shared<const Shape>(body.name, *body.shape.own, world_->short_cuts(), arithmetic_);
  }
  if (body.shape.empty()) {
    const std::span<const Sphere> spheres = body.mover.spheres();
    const auto alike = std::ranges::find_if(roles_, [&](const std::shared_ptr<const BodyRole>& other) {
      return other->shape.empty() && std::ranges::equal(other->met_as->spheres, spheres);
    });
    if (alike != roles_.end()) {
      return (*alike)->met_as;
    }
    return std::make_shared<const Shape>("", ShapeDescription{.spheres = {spheres.begin(), spheres.end()}});
  }
  const Shape* shape = world_->shape(body.shape.name);
  if (shape == nullptr) {
    (place / "shape").fail("the world has no shape " + in_quotes(body.shape.name));
  }
  return {world_, shape};
}

void Cast::require_cell(const BodyRole& role, const Position& position, const Place& place) const {
  if (settled(role, position)) {
    return;
  }
  const std::string cell = hex_text(position.cell);
  if (!is_interior(position.cell)) {
    place.fail("it is over no landblock of this world");
  }
  place.fail(world_->cell(position.cell) == nullptr
                 ? "unknown cell " + cell + ": the world has no such cell"
                 : "neither cell " + cell + " nor any that it can see holds the centre of the body's first sphere");
}

}  // namespace footfall
