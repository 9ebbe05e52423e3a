#pragma once

#include <span>
#include <vector>

#include "cell_set.hpp"
#include "position.hpp"
#include "rules.hpp"
#include "shadow_lists.hpp"
#include "world.hpp"

namespace footfall {

/// What decides whether two bodies meet. Retail: the flags of OBJECTINFO.
struct Collider {
  /// A transition never meets this body. A probe is no one.
  BodyIndex body = kNoBody;
  BodyKind kind = BodyKind::player;
  Pk pk = Pk::no;
  bool ethereal = false;
  bool ignore_collisions = false;
  BodyIndex target = kNoBody;
};

/// A body as others meet it.
struct Obstacle {
  Instance instance;
  Collider collider;
  /// Round its shape, about its origin.
  Box reach;
};

/// A body near the mover. Those with a lower turn are tested first, and no turn is 0.
struct Neighbour {
  std::uint64_t turn = 0;
  BodyIndex body = kNoBody;
};

/// Whether the mover goes through the obstacle untested.
/// Retail: the head of CPhysicsObj::FindObjCollisions, 0x0050f050, and OBJECTINFO::missile_ignore, 0x0050ceb0.
bool passes_over(const Collider& mover, const Collider& obstacle, bool stepping_down, Missiles rule);

/// The bodies of a run as a transition meets them, and what the last transition met. Its resolvers share its scratch.
class Company {
 public:
  explicit Company(const World& world)
      : cells(world.most_slots()), shadows(world.cell_count()), short_cuts_(world.short_cuts()) {}

  /// It is in no cell, and may take the index of another that is in none. The shape must outlive its use here.
  void add(const Shape& shape, float scale, const Collider& collider);
  /// Tells the company where a body now is. The cells that it is registered in stay as they were.
  void stand(BodyIndex body, const Position& position, Quaternion rotation);

  [[nodiscard]] const Obstacle& obstacle(BodyIndex body) const { return obstacles_[static_cast<std::size_t>(body)]; }
  void set_ethereal(BodyIndex body, bool ethereal) {
    obstacles_[static_cast<std::size_t>(body)].collider.ethereal = ethereal;
  }

  /// Says whose transition comes next.
  void begin(const Collider& mover) {
    mover_ = mover;
    searched_ = nullptr;
    forget_hits();
  }
  [[nodiscard]] const Collider& mover() const { return mover_; }

  /// The other bodies of a cell whose boxes overlap `box`, and perhaps a few more, by turn. No one else moves in a
  /// transition, so one search a little wider than is asked for answers most of the questions that follow.
  std::span<const Neighbour> neighbours(const Cell& cell, const Box& box, ObjectOrder order) {
    if (&cell != searched_ || !searched_box_.holds(box.low) || !searched_box_.holds(box.high)) {
      find_neighbours(cell, box, order);
    }
    return neighbours_;
  }

  /// The bodies that it met, in order, even in attempts that it abandoned. Retail: COLLISIONINFO::collide_object.
  [[nodiscard]] std::span<const BodyIndex> hits() const { return hits_; }
  void add_hit(BodyIndex body);
  void forget_hits() { hits_.clear(); }
  /// The first of them that can end a missile's flight.
  [[nodiscard]] std::optional<BodyIndex> first_struck() const;

  /// As the last transition left it.
  CellSet cells;
  ShadowLists shadows;

 private:
  [[nodiscard]] Box reach_about_origin(const Instance& instance) const;
  void find_neighbours(const Cell& cell, const Box& box, ObjectOrder order);

  ShortCuts short_cuts_;
  std::vector<Obstacle> obstacles_;
  Collider mover_;
  std::vector<BodyIndex> hits_;
  const Cell* searched_ = nullptr;
  Box searched_box_;
  std::vector<Neighbour> neighbours_;
};

}  // namespace footfall
