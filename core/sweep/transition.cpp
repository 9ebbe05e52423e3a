#include "transition.hpp"

#include "adjust_position.hpp"
#include "cell_list.hpp"
#include "company.hpp"
#include "sweep.hpp"

namespace footfall {

struct Resolver::Scratch {
  /// Empty for a mover in company.
  CellSet own_cells;
  Box mover_box;
  /// It holds the mover at any orientation.
  Box swung_box;
  /// Where the last sweep began, which is where most do.
  const Cell* start_cell = nullptr;
  /// The sweep points at this copy, so that its request can stay in registers.
  Turn turn;
  Origin origin;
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

Rules rules_for(const Nature& nature, Rules rules) {
  rules.friction = nature.friction.value_or(rules.friction);
  rules.elasticity = nature.elasticity.value_or(rules.elasticity);
  rules.gravity = nature.gravity ? rules.gravity : 0;
  return rules;
}

/// For a placement that may not search. The differences are signed, so it may be pushed any distance west or south.
bool is_where_wanted(const Position& found, const Position& wanted) {
  constexpr float kMostPush = 0.05F;
  const Vec3 push = found.origin - wanted.origin;
  return found.cell == wanted.cell && push.x < kMostPush && push.y < kMostPush;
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
  const auto copy = [](const std::optional<Vec3>& normal) {
    return kept_if(normal.has_value(), normal.value_or(Vec3{}));
  };
  return {.ok = succeeded && state.path.accepted().cell != nullptr,
          .position = state.path.accepted().position,
          .contact = found.contact.if_valid(),
          .collision_normal = copy(found.collision_normal),
          .sliding_normal = copy(found.sliding_normal),
          .stalls = found.stalls,
          .stopped = found.stopped,
          .rotation = state.path.accepted().rotation,
          .hit_environment = found.hit_environment};
}

}  // namespace

Setting Resolver::setting(bool swings) const {
  CellSet& cells = company_ != nullptr ? company_->cells : scratch_->own_cells;
  return {*world_, rules_, mover_, cells, swings ? scratch_->swung_box : scratch_->mover_box, swings, company_};
}

template <class Work>
[[gnu::always_inline]] inline auto Resolver::run(const Spot& start, bool swings, EventLog* log, Work work) {
  if (log != nullptr) {
    Sweep<Recorder> sweep(setting(swings), start, {log});
    return work(sweep);
  }
  Sweep<Silent> sweep(setting(swings), start, {});
  return work(sweep);
}

Resolver::Resolver(std::shared_ptr<const World> world, const Rules& rules, const Mover& mover)
    : Resolver(std::move(world), rules, mover, nullptr) {}

Resolver::Resolver(std::shared_ptr<const World> world, const Rules& rules, const Mover& mover, Company* company)
    : world_(world.get()),
      rules_(rules_for(mover.nature, rules)),
      mover_(mover.scaled()),
      scale_(mover.scale),
      company_(company),
      scratch_(std::make_unique<Scratch>(Scratch{.own_cells = CellSet(company != nullptr ? 0 : world_->most_slots()),
                                                 .mover_box = box_round(mover_),
                                                 .swung_box = box_round_any_turn(mover_),
                                                 .origin = {std::move(world), rules, mover}})) {}

Resolver::Resolver(const Resolver& other)
    : Resolver(other.origin().world, other.origin().rules, other.origin().mover) {}
Resolver::Resolver(Resolver&& other) noexcept = default;
Resolver& Resolver::operator=(Resolver&& other) noexcept = default;
Resolver::~Resolver() = default;

const Resolver::Origin& Resolver::origin() const { return scratch_->origin; }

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
  // It is inlined whole, so that a plain update can keep the request in registers.
  return run(
      {request.start, cell, request.turn.from}, swings, log, [&](auto& sweep) __attribute__((flatten, always_inline)) {
        seed(sweep, request);
        if (turns) [[unlikely]] {
          seed_turn(sweep, turn);
        }
        return result_of(sweep, cell != nullptr && find_transitional_position(sweep));
      });
}

TransitionResult Resolver::place(const Position& wanted, EventLog* log) { return place_turned(wanted, {}, log); }

TransitionResult Resolver::place_turned(const Position& wanted, Quaternion rotation, EventLog* log, Placing placing) {
  const bool swings = mover_.is_swung_by(rotation);
  const Vec3 foot = mover_.foot().center;
  Spot start = adjust_position(*world_, wanted, swings ? rotated_out(rotation, foot) : foot);
  start.rotation = rotation;
  // An arrow that is aimed at someone starts where it is put, or not at all.
  const bool searches =
      mover_.nature.kind != BodyKind::arrow || company_ == nullptr || company_->mover().target == kNoBody;
  TransitionResult result = run(start, swings, log, [&](auto& sweep) {
    sweep.probe.may_search = searches;
    return result_of(sweep, start.cell != nullptr && find_placement_position(sweep));
  });
  result.ok = result.ok && (searches || is_where_wanted(result.position, start.position));
  if (result.ok && placing == Placing::entry &&
      landblock_of(result.position.cell) != landblock_of(start.position.cell)) {
    // It is refused without a collision, so it has met nothing.
    result.ok = false;
    if (company_ != nullptr) {
      company_->forget_hits();
    }
  }
  return result;
}

std::optional<Position> Resolver::sweep_viewer(const Position& start, Quaternion rotation, Vec3 goal) {
  Sweep<Silent> sweep(setting(true), {start, world_->cell(start.cell), normalised(rotation, Arithmetic::single)}, {});
  sweep.displacement = goal - start.origin;
  sweep.began_indoors = is_interior(start.cell);
  find_viewer_position(sweep);
  const Spot& end = sweep.path.accepted();
  return end.cell != nullptr ? std::optional(end.position) : std::nullopt;
}

bool Resolver::is_blocked_by(BodyIndex body, const Position& position, Quaternion rotation) {
  const Cell& cell = *world_->cell(position.cell);
  Sweep<Silent> sweep(setting(mover_.is_swung_by(rotation)), {position, &cell, rotation}, {});
  sweep.probe.mode = Mode::placement;
  return find_body_collisions(sweep, cell, body) != Outcome::ok;
}

CellId Resolver::pick_cell(const Position& position, EventLog* log) {
  return run({position, world_->cell(position.cell)}, false, log, [](auto& sweep) {
    const Cell* holder = find_cell_list(sweep);
    return holder != nullptr ? holder->id : 0;
  });
}

}  // namespace footfall
