#include "transition.hpp"

#include "cell_list.hpp"
#include "sweep.hpp"

namespace footfall {

struct Resolver::Scratch {
  CellSet cells;
  Box mover_box;
  /// Where the last sweep began, which is where most do.
  const Cell* start_cell = nullptr;
};

namespace {

/// Every object test treats the head as at least as wide as the foot.
Box box_round(const Mover& mover) {
  Box box = kNowhere;
  for (const Sphere& sphere : mover.spheres()) {
    box.grow(box_of({sphere.center, std::max(sphere.radius, mover.foot().radius) * 1.01F}));
  }
  return box.padded(0.02F);
}

Spot outdoors(const World& world, const Position& position) {
  const std::optional<Position> settled = adjust_to_outside(position);
  return settled ? Spot{*settled, world.cell(settled->cell)} : Spot{};
}

/// The cell that a placement starts in. From outdoors no building is searched; from a room, only its stab list.
/// Retail: CPhysicsObj::AdjustPosition, 0x00511d80, and CEnvCell::find_visible_child_cell, 0x0052dc50.
Spot adjust_position(const World& world, const Position& position, const Mover& mover) {
  if (!is_interior(position.cell)) {
    return outdoors(world, position);
  }
  const InteriorCell* named = world.interior_cell(position.cell);
  if (named == nullptr) {
    return {};
  }
  const Vec3 center = position.origin + mover.foot().center;
  if (named->contains(center)) {
    return {position, named};
  }
  for (const InteriorCell* room : named->visible) {
    if (room->contains(center)) {
      return {{room->id, position.origin}, room};
    }
  }
  return named->seen_outside ? outdoors(world, position) : Spot{};
}

/// Retail: CPhysicsObj::get_object_info, 0x00511cc0.
void seed(SweepState& state, const SweepRequest& request) {
  state.displacement = request.goal - request.start.origin;
  state.grounded = request.grounded;
  state.on_walkable = request.on_walkable;
  state.edge_slide = state.mover.edge_slide;
  state.found.stalls = request.stalls;
  if (request.contact) {
    state.found.remembered.set(*request.contact);
    if (!request.leaving) {
      state.found.contact.set(*request.contact);
    }
  }
  if (request.sliding_normal) {
    state.found.sliding_normal = unit(*request.sliding_normal).value_or(Vec3{});
  }
}

TransitionResult result_of(const SweepState& state, bool succeeded) {
  const Findings& found = state.found;
  return {.ok = succeeded && state.path.accepted().cell != nullptr,
          .position = state.path.accepted().position,
          .contact = found.contact.if_valid(),
          .collision_normal = found.collision_normal,
          .sliding_normal = found.sliding_normal,
          .stalls = found.stalls,
          .stopped = found.stopped};
}

}  // namespace

template <class Work>
auto Resolver::run(const Spot& start, EventLog* log, Work work) {
  const Setting setting{*world_, rules_, mover_, scratch_->cells, scratch_->mover_box};
  if (log != nullptr) {
    Sweep<Recorder> sweep(setting, start, {log});
    return work(sweep);
  }
  Sweep<Silent> sweep(setting, start, {});
  return work(sweep);
}

Resolver::Resolver(std::shared_ptr<const World> world, const Rules& rules, const Mover& mover)
    : world_(std::move(world)),
      rules_(rules),
      mover_(mover),
      scratch_(std::make_unique<Scratch>(Scratch{CellSet(world_->most_slots()), box_round(mover)})) {}

Resolver::Resolver(Resolver&& other) noexcept = default;
Resolver& Resolver::operator=(Resolver&& other) noexcept = default;
Resolver::~Resolver() = default;

TransitionResult Resolver::sweep(const SweepRequest& request, EventLog* log) {
  const Cell*& cell = scratch_->start_cell;
  if (cell == nullptr || cell->id != request.start.cell) {
    cell = world_->cell(request.start.cell);
  }
  return run({request.start, cell}, log, [&](auto& sweep) {
    seed(sweep, request);
    return result_of(sweep, cell != nullptr && find_transitional_position(sweep));
  });
}

TransitionResult Resolver::place(const Position& wanted, EventLog* log) {
  const Spot start = adjust_position(*world_, wanted, mover_);
  return run(start, log, [&](auto& sweep) {
    const bool placed = start.cell != nullptr && find_placement_position(sweep);
    // A placement may not end in another landblock than it began in.
    return result_of(sweep, placed && landblock_of(sweep.path.trial_id()) == landblock_of(start.position.cell));
  });
}

CellId Resolver::pick_cell(const Position& position, EventLog* log) {
  return run({position, world_->cell(position.cell)}, log, [](auto& sweep) {
    const Cell* holder = find_cell_list(sweep);
    return holder != nullptr ? holder->id : 0;
  });
}

}  // namespace footfall
