#pragma once

#include "box.hpp"
#include "description.hpp"

// Saved worlds and links hold only a piece's numbers, so the shapes made here must never change by a bit.

namespace footfall {

/// The piece's own frame, in its landblock's.
Frame piece_frame(const Piece& piece);

/// The box that it fills above the ground, in its own frame.
Box piece_box(const Piece& piece);

/// The shape of any piece but a doorway.
ShapeDescription solid_shape(const Piece& piece);

/// A doorway's walls are this thick, except the front one, which is as deep as the vestibule.
inline constexpr float kDoorwayWall = 0.3F;

/// An interior cell of a doorway, without its name, index or place.
struct DoorwayCell {
  ShapeDescription shape;
  std::vector<Plane> hull;
  std::vector<PortalDescription> portals;
};

/// A hut laid out as the game's cottages are: a shell, a vestibule as deep as the front wall, and a room.
struct DoorwayShapes {
  ShapeDescription shell;
  /// Its first portal leads outside.
  DoorwayCell vestibule;
  DoorwayCell room;
};

DoorwayShapes doorway_shapes(const Piece& piece);

}  // namespace footfall
