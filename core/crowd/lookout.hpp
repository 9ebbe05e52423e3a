#pragma once

#include "body.hpp"
#include "cast.hpp"
#include "company.hpp"

namespace footfall {

/// Where a walker at `position` looks from, and is looked at.
Position eyes_of(const BodyRole& role, Position position);

/// The two sweeps that move no one: a line of sight, and the camera.
class Lookout {
 public:
  Lookout(const std::shared_ptr<const World>& world, const Rules& rules, Company& company);

  /// Whether a probe that is shot from one walker's eyes at another's reaches it. The client never asks this.
  /// ACE: WorldObject.IsDirectVisible.
  bool sees(const BodyRole& looker, const Body& from, BodyIndex target, const BodyRole& seen, const Body& to);

  /// Retail: SmartBox::update_viewer, 0x00453ce0.
  Position find_eye(const GameCamera& camera, const Body& mover);

 private:
  Company& company_;
  Resolver probe_;
  Resolver viewer_;
};

}  // namespace footfall
