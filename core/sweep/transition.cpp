#include "transition.hpp"

#include "cell_list.hpp"
#include "sweep.hpp"

namespace footfall {

struct Resolver::Scratch {
  CellSet cells;
  Box mover_box;
  /// It holds the mover at any orientation.
  Box swung_box;
  /// Where the last sweep began, which is where most do.
  const Cell* start_cell = nullptr;
  /// The sweep points at this copy, so that its request can stay in registers.
  Turn turn;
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

Box box_round_any_turn(const Mover& mover) {
  Mover ball = mover;
  for (Sphere& sphere : ball.sphere_slots) {
    sphere = {{}, length(sphere.center) + std::max(sphere.radius, mover.foot().radius)};
  }
  return box_round(ball);
}

Spot outdoors(const World& world, const Position& position) {
  const std::optional<Position> settled = adjust_to_outside(position);
  return settled ? Spot{*settled, world.cell(settled->cell)} : Spot{};
}

/// The cell that a placement starts in. From outdoors no building is searched; from a room, only its stab list.
/// Retail: CPhysicsObj::AdjustPosition, 0x00511d80, and CEnvCell::find_visible_child_cell, 0x0052dc50.
Spot adjust_position(const World& world, const Position& position, Vec3 foot) {
  if (!is_interior(position.cell)) {
    return outdoors(world, position);
  }
  const InteriorCell* named = world.interior_cell(position.cell);
  if (named == nullptr) {
    return {};
  }
  const Vec3 center = position.origin + foot;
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
    state.found.sliding_normal = unit(*request.sliding_normal, state.rules.arithmetic).value_or(Vec3{});
  }
}

/// Retail: CTransition::find_transitional_position, 0x0050bdf0, before its first step.
void seed_turn(SweepState& state, const Turn& turn) {
  if (state.mover.free_heading || state.displacement == Vec3{}) {
    state.path.turn_accepted(normalised(turn.to, state.rules.arithmetic));
    state.path.set_trial(state.path.accepted());
  } else {
    state.turn = &turn;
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
          .stopped = found.stopped,
          .rotation = state.path.accepted().rotation};
}

}  // namespace

template <class Work>
auto Resolver::run(const Spot& start, bool swings, EventLog* log, Work work) {
  const Setting setting{*world_, rules_, mover_, scratch_->cells, swings ? scratch_->swung_box : scratch_->mover_box,
                        swings};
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
      mover_(mover.scaled()),
      scale_(mover.scale),
      scratch_(std::make_unique<Scratch>(
          Scratch{CellSet(world_->most_slots()), box_round(mover_), box_round_any_turn(mover_)})) {}

Resolver::Resolver(Resolver&& other) noexcept = default;
Resolver& Resolver::operator=(Resolver&& other) noexcept = default;
Resolver::~Resolver() = default;

TransitionResult Resolver::sweep(const SweepRequest& request, EventLog* log) {
  const Cell*& cell = scratch_->start_cell;
  if (cell == nullptr || cell->id != request.start.cell) {
    cell = world_->cell(request.start.cell);
  }
  const bool turns = !is_identity(request.turn.from) || !is_identity(request.turn.to);
  Turn& turn = scratch_->turn;
  if (turns) [[unlikely]] {
    turn = request.turn;
  }
  const bool swings = turns && (mover_.is_swung_by(turn.from) || mover_.is_swung_by(turn.to));
  return run({request.start, cell, request.turn.from}, swings, log, [&](auto& sweep) {
    seed(sweep, request);
    if (turns) [[unlikely]] {
      seed_turn(sweep, turn);
    }
    return result_of(sweep, cell != nullptr && find_transitional_position(sweep));
  });
}

TransitionResult Resolver::place(const Position& wanted, EventLog* log) { return place_turned(wanted, {}, log); }

TransitionResult Resolver::place_turned(const Position& wanted, Quaternion rotation, EventLog* log) {
  const bool swings = mover_.is_swung_by(rotation);
  const Vec3 foot = mover_.foot().center;
  Spot start = adjust_position(*world_, wanted, swings ? rotated_out(rotation, foot) : foot);
  start.rotation = rotation;
  return run(start, swings, log, [&](auto& sweep) {
    const bool placed = start.cell != nullptr && find_placement_position(sweep);
    // A placement may not end in another landblock than it began in.
    return result_of(sweep, placed && landblock_of(sweep.path.trial_id()) == landblock_of(start.position.cell));
  });
}

CellId Resolver::pick_cell(const Position& position, EventLog* log) {
  return run({position, world_->cell(position.cell)}, false, log, [](auto& sweep) {
    const Cell* holder = find_cell_list(sweep);
    return holder != nullptr ? holder->id : 0;
  });
}

}  // namespace footfall
