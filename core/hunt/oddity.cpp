#include "hunt/oddity.hpp"

#include <algorithm>
#include <array>

#include "comparison.hpp"
#include "doorway.hpp"
#include "hunt/tick_path.hpp"
#include "motion.hpp"

namespace footfall {
namespace {

struct OddityInfo {
  std::string_view name;
  std::string_view title;
};

constexpr std::array<OddityInfo, 12> kOddities{{
    {"fall-through", "Falls through the world"},
    {"through-wall", "Passes through a wall"},
    {"stuck", "Gets stuck"},
    {"wrong-cell", "Wrong cell"},
    {"ping-pong", "Cell ping-pong"},
    {"contact-flap", "Contact flaps"},
    {"cell-divergence", "A and B pick different cells"},
    {"contact-divergence", "A and B differ in contact"},
    {"position-divergence", "A and B move apart"},
    {"through-door", "Passes through a shut door"},
    {"shot-through", "A shot passes through"},
    {"shot-hangs", "A shot hangs"},
}};

/// Two losses of contact this many ticks apart, or fewer, are a flap.
constexpr std::size_t kFlapTicks = 10;
/// A mover is stuck if no direction, nor turning through them all, takes it this far in this many ticks.
constexpr float kEscapeDistance = 0.05F;
constexpr int kEscapeTicks = 30;
/// A missile hangs if it has neither moved nor hit anything for this many ticks.
constexpr std::size_t kHangTicks = 5;
/// Water lets a body sink into the terrain, by more than a missile is wide but less than this many metres.
constexpr float kDeeperThanWater = 1;
/// The frame clock makes an update once this many seconds have built up.
constexpr float kLongestWait = 0.034F;

/// Whether the line goes in by the face's front, well inside its outline.
bool pierces(const Face& face, Vec3 from, Vec3 to) {
  const float before = distance(face.plane, from);
  const float after = distance(face.plane, to);
  return before >= 0 && after < 0 &&
         is_within_outline(face.vertices, face.plane.normal, from + (to - from) * (before / (before - after)));
}

class Spotter {
 public:
  Spotter(const Resolver& resolver, std::span<const Solid* const> solids, const Walk& walk, const Played& played,
          float dt)
      : resolver_(resolver),
        solids_(solids),
        walk_(walk),
        played_(played),
        trace_(played.trace),
        trial_(played.replayer(resolver, walk, dt)),
        pierced_(trace_.size()) {
    for (std::size_t row = 1; row < trace_.size() && !solids.empty(); ++row) {
      const std::vector<Position> path = foot_path(trial_, walk, played, row);
      for (std::size_t step = 1; step < path.size() && pierced_[row] == nullptr; ++step) {
        pierced_[row] = pierced_face(path[step - 1], path[step], row);
      }
    }
  }

  [[nodiscard]] bool falls_through(std::size_t row) const {
    const Face* face = pierced_[row];
    return (face != nullptr && is_floor(*face)) || (is_buried(row) && !is_buried(row - 1));
  }

  [[nodiscard]] bool passes_through_wall(std::size_t row) const {
    const Face* face = pierced_[row];
    return face != nullptr && !is_floor(*face);
  }

  /// The centre goes through the opening, from a start that was clear of the door.
  [[nodiscard]] bool passes_through_door(std::size_t row) const {
    const Face& opening = walk_.door->opening;
    const auto at = [&](const Position& center) { return seen_from(walk_.door->body.start.cell, center); };
    if (std::abs(distance(opening.plane, at(foot_center(0)))) < resolver_.mover().foot().radius + kEscapeDistance) {
      return false;
    }
    const std::vector<Position> path = foot_path(trial_, walk_, played_, row);
    for (std::size_t step = 1; step < path.size(); ++step) {
      const Vec3 from = at(path[step - 1]);
      const Vec3 to = at(path[step]);
      if (pierces(opening, from, to) || pierces(opening, to, from)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool shoots_through(std::size_t row) const { return falls_through(row) || passes_through_wall(row); }

  [[nodiscard]] bool hangs(std::size_t row) const {
    return row > kHangTicks && !trace_[row].added->dealings.hit &&
           gap_between(trace_[0], trace_[row]) >= kEscapeDistance &&
           gap_between(trace_[row - kHangTicks], trace_[row]) < kSamePath;
  }

  /// Only by moving: a start may be put anywhere, in a gap that nobody could reach too. A mover that is charging a
  /// jump is about to try one.
  [[nodiscard]] bool gets_stuck(std::size_t row) const {
    return gap_between(trace_[row - 1], trace_[row]) < kSamePath && !played_.bodies[row].charge.charging &&
           gap_between(trace_[0], trace_[row]) >= kEscapeDistance && is_trapped(row);
  }

  [[nodiscard]] bool enters_wrong_cell(std::size_t row) const { return in_wrong_cell(row) && !in_wrong_cell(row - 1); }

  /// A mover that was steered back, or skids back, has every reason to return.
  [[nodiscard]] bool ping_pongs(std::size_t row) const {
    if (cell_at(row) == cell_at(row - 1) || walk_.ticks[row - 1].keys.turning() != 0) {
      return false;
    }
    for (std::size_t left = row - 1; left > 0 && row - left <= std::size_t{kPingPongTicks}; --left) {
      if (walk_.ticks[left - 1] != walk_.ticks[row - 1] || squared_xy(trace_[left - 1].velocity) > 0) {
        return false;
      }
      if (cell_at(left - 1) == cell_at(row)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool flaps(std::size_t row) const {
    if (!loses_contact(row)) {
      return false;
    }
    for (std::size_t earlier = row - 1; earlier > 0 && row - earlier <= kFlapTicks; --earlier) {
      if (loses_contact(earlier)) {
        return true;
      }
    }
    return false;
  }

 private:
  [[nodiscard]] CellId cell_at(std::size_t row) const { return trace_[row].position.cell; }
  [[nodiscard]] bool is_floor(const Face& face) const { return face.plane.normal.z >= resolver_.rules().floor_z; }

  [[nodiscard]] Position foot_center(std::size_t row) const {
    return {cell_at(row),
            trace_[row].position.origin + rotated_out(played_.bodies[row].rotation, resolver_.mover().foot().center)};
  }

  /// Other than by a jump.
  [[nodiscard]] bool loses_contact(std::size_t row) const {
    return trace_[row - 1].contact && !trace_[row].contact && !takes_off(row);
  }

  /// Under a frame clock, a jump leaves the ground in the next tick that makes an update.
  [[nodiscard]] bool takes_off(std::size_t row) const {
    const auto& earlier = trace_[row - 1].added->quanta;
    return walk_.ticks[row - 1].jump != 0 || played_.bodies[row].charge.outcome == JumpState::launched ||
           (row > 1 && earlier && earlier->empty() && takes_off(row - 1));
  }

  /// Whether the whole foot sphere was once in front of the face, so that the walk shows it going in.
  [[nodiscard]] bool was_clear_of(const Solid& solid, const Face& face, std::size_t row) const {
    for (std::size_t earlier = 0; earlier < row; ++earlier) {
      const float away = distance(face.plane, seen_from(solid.instance->home, foot_center(earlier)));
      if (away >= resolver_.mover().foot().radius - kPlainly) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] const Face* pierced_face(const Position& before, const Position& after, std::size_t row) const {
    for (const Solid* solid : solids_) {
      const Vec3 from = seen_from(solid->instance->home, before);
      const Vec3 to = seen_from(solid->instance->home, after);
      if (!overlap(solid->box, {least_of(from, to), most_of(from, to)})) {
        continue;
      }
      for (const Face& face : solid->faces) {
        if (pierces(face, from, to) && was_clear_of(*solid, face, row)) {
          return &face;
        }
      }
    }
    return nullptr;
  }

  /// Outdoors with the whole foot sphere under the terrain, which is deeper than any wading.
  [[nodiscard]] bool is_buried(std::size_t row) const {
    const Position center = foot_center(row);
    const std::optional<Ground> ground =
        is_interior(center.cell) ? std::nullopt : terrain_at(resolver_.world(), center);
    return ground &&
           center.origin.z + (walk_.shot ? kDeeperThanWater : resolver_.mover().foot().radius) < ground->height;
  }

  /// The foot centre is well inside a room that is not the mover's cell, or well outside the room that is.
  [[nodiscard]] bool in_wrong_cell(std::size_t row) const {
    const World& world = resolver_.world();
    const Position center = foot_center(row);
    if (const InteriorCell* own = world.interior_cell(center.cell)) {
      return depth_in_hull(*own, center.origin) < -kPlainly;
    }
    return std::any_of(solids_.begin(), solids_.end(), [&](const Solid* solid) {
      const CellId home = solid->instance->home;
      return solid->instance->kind == InstanceKind::room &&
             depth_in_hull(*world.interior_cell(home), seen_from(home, center)) > kPlainly;
    });
  }

  [[nodiscard]] bool is_trapped(std::size_t row) const {
    // The way back is the likeliest way out, so it is tried first.
    const Controls& last = walk_.ticks[row - 1];
    const Controls back = walk_.character ? Controls{.keys = {Key::backward}} : Controls{-last.move_x, -last.move_y, 0};
    bool escaped = escapes(row, [&](int /*tick*/) { return back; });
    for (int eighth = 0; eighth < 8 && !escaped; ++eighth) {
      escaped = escapes(row, [&](int /*tick*/) { return compass_run(walk_, eighth); });
    }
    return !escaped && !escapes(row, [&](int tick) { return compass_run(walk_, 2 * tick); }) &&
           !escapes(row, [&](int tick) { return compass_run(walk_, tick); });
  }

  template <class ControlsAt>
  [[nodiscard]] bool escapes(std::size_t row, ControlsAt controls_at) const {
    trial_.restore(played_.state_at(row));
    for (int tick = 0; tick < kEscapeTicks; ++tick) {
      trial_.step(controls_at(tick));
      if (length(displacement(trace_[row].position, trial_.body().position)) >= kEscapeDistance) {
        return true;
      }
    }
    return false;
  }

  const Resolver& resolver_;
  std::span<const Solid* const> solids_;
  const Walk& walk_;
  const Played& played_;
  const Trace& trace_;
  /// For playing a tick again, and for trying ways out.
  mutable Simulation trial_;
  /// For each row, the first face that the foot sphere's centre went in by on the way there, if any.
  std::vector<const Face*> pierced_;
};

Played play_placed(Simulation& simulation, const Walk& walk, bool keeps_states) {
  Played played;
  played.bodies.reserve(walk.ticks.size() + 1);
  played.trace.reserve(walk.ticks.size() + 1);
  for (std::size_t tick = 0; !nears_rim(simulation.resolver(), simulation.body().position, simulation.dt()); ++tick) {
    played.trace.push_back(simulation.row());
    played.bodies.push_back(simulation.body());
    if (keeps_states) {
      played.states.push_back(simulation.state());
    }
    if (tick == walk.ticks.size()) {
      break;
    }
    simulation.step(walk.ticks[tick]);
  }
  return played;
}

}  // namespace

std::string_view oddity_name(Oddity oddity) { return kOddities.at(static_cast<std::size_t>(oddity)).name; }

bool is_oddity_name(std::string_view name) {
  return std::any_of(kOddities.begin(), kOddities.end(), [&](const OddityInfo& info) { return info.name == name; });
}

std::string_view oddity_title(Oddity oddity) { return kOddities.at(static_cast<std::size_t>(oddity)).title; }

bool nears_rim(const Resolver& resolver, const Position& at, float dt) {
  // Under a frame clock, one tick may also play the time that earlier ones left waiting.
  const float fps = resolver.rules().fps;
  const float reach = resolver.mover().foot().radius + 1 + 30 * (fps == 0 ? dt : dt + 1 / fps + kLongestWait);
  const auto lacks = [&](float x, float y) {
    const std::optional<Position> there = adjust_to_outside({at.cell, at.origin + Vec3{x, y, 0}});
    return !there || resolver.world().landblock(landblock_of(there->cell)) == nullptr;
  };
  const bool well_inside =
      std::min(at.origin.x, at.origin.y) > reach && std::max(at.origin.x, at.origin.y) < kLandblockSize - reach;
  return !well_inside && !is_interior(at.cell) &&
         (lacks(-reach, -reach) || lacks(-reach, reach) || lacks(reach, -reach) || lacks(reach, reach));
}

Played play(Resolver& resolver, const Walk& walk, float dt) {
  Simulation simulation(resolver, dt, walk.character);
  const Quaternion facing = walk.character ? rotation_for_heading(walk.heading) : Quaternion{};
  return simulation.place(walk.start, facing, {}) ? play_placed(simulation, walk, false) : Played{};
}

Played play(const Scenario& base, const std::shared_ptr<const World>& world, const Walk& walk) {
  try {
    Simulation simulation(with_walk(base, walk), world);
    Played played = play_placed(simulation, walk, true);
    played.simulation = std::move(simulation);
    return played;
  } catch (const PlacementError&) {
    return {};
  }
}

std::vector<Spotted> spot_oddities(Resolver& resolver, std::span<const Solid* const> solids, const Walk& walk,
                                   const Played& played, float dt) {
  const Spotter spotter(resolver, solids, walk, played, dt);
  std::vector<Spotted> spotted;
  const auto look_for = [&](Oddity oddity, bool (Spotter::*shows)(std::size_t) const) {
    for (std::size_t row = 1; row < played.trace.size(); ++row) {
      if ((spotter.*shows)(row)) {
        spotted.push_back({oddity, row});
        return;
      }
    }
  };
  if (walk.shot) {
    look_for(Oddity::shot_through, &Spotter::shoots_through);
    look_for(Oddity::shot_hangs, &Spotter::hangs);
    return spotted;
  }
  if (walk.door) {
    look_for(Oddity::through_door, &Spotter::passes_through_door);
  }
  look_for(Oddity::fall_through, &Spotter::falls_through);
  look_for(Oddity::through_wall, &Spotter::passes_through_wall);
  look_for(Oddity::stuck, &Spotter::gets_stuck);
  look_for(Oddity::wrong_cell, &Spotter::enters_wrong_cell);
  look_for(Oddity::ping_pong, &Spotter::ping_pongs);
  look_for(Oddity::contact_flap, &Spotter::flaps);
  return spotted;
}

std::optional<Spotted> spot_divergence(const Trace& a, const Trace& b) {
  for (std::size_t row = 0; row < std::min(a.size(), b.size()); ++row) {
    const CellId cell_a = a[row].position.cell;
    const CellId cell_b = b[row].position.cell;
    if (cell_a != cell_b && (is_interior(cell_a) || is_interior(cell_b))) {
      return Spotted{Oddity::cell_divergence, row};
    }
    if (a[row].contact != b[row].contact || a[row].walkable != b[row].walkable) {
      return Spotted{Oddity::contact_divergence, row};
    }
    if (gap_between(a[row], b[row]) >= kPlainly) {
      return Spotted{Oddity::position_divergence, row};
    }
  }
  return std::nullopt;
}

}  // namespace footfall
