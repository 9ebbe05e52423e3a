#include "piece_shapes.hpp"

#include <algorithm>

#include "degrees.hpp"
#include "shape_builder.hpp"

namespace footfall {
namespace {

constexpr int kPillarSides = 12;
constexpr float kVestibuleDepth = 0.9F;
constexpr float kDoorHeight = 2.5F;
/// A shell goes on below its floor, so that a mover in the doorway is clear of its underside.
constexpr float kFoundation = 1;

ShapeDescription convex_shape(const std::vector<Outline>& faces) {
  ShapeBuilder builder;
  const Subtree tree = convex_solid(faces, builder.add(faces));
  return builder.finish(tree);
}

std::vector<Outline> ramp_faces(const Box& box) {
  const auto [x0, y0, z0] = box.low;
  const auto [x1, y1, z1] = box.high;
  const BoxFaces faces(box);
  return {{{x0, y0, z0}, {x1, y0, z1}, {x1, y1, z1}, {x0, y1, z0}},
          {{x0, y0, z0}, {x1, y0, z0}, {x1, y0, z1}},
          faces.east,
          {{x1, y1, z0}, {x0, y1, z0}, {x1, y1, z1}},
          faces.bottom};
}

std::vector<Outline> pillar_faces(const Piece& piece) {
  // Half a side round, so that a flat faces each axis and `width` is measured across the flats.
  const double half_side = 180.0 / kPillarSides;
  const double radius = static_cast<double>(piece.width) / 2.0 / direction_at(half_side).x;
  Outline base;
  Outline top;
  for (int i = 0; i < kPillarSides; ++i) {
    const Direction out = direction_at(half_side * (2 * i + 1));
    base.push_back({static_cast<float>(out.x * radius), static_cast<float>(out.y * radius), 0});
    top.push_back(base.back() + kUp * piece.height);
  }
  std::vector<Outline> faces{top};
  for (std::size_t i = 0; i < base.size(); ++i) {
    const std::size_t next = (i + 1) % base.size();
    faces.push_back({base[i], base[next], top[next], top[i]});
  }
  faces.push_back(flipped(base));
  return faces;
}

/// The block under tread `step`, from the ground up. Step -1 has no height.
Box step_block(const Piece& piece, int step) {
  const auto share = [&](int count) { return static_cast<float>(count) / static_cast<float>(piece.steps); };
  const Box whole = piece_box(piece);
  return {{whole.low.x + piece.length * share(step), whole.low.y, 0},
          {whole.low.x + piece.length * share(step + 1), whole.high.y, piece.height * share(step + 1)}};
}

/// Only the faces that can be seen: those between two blocks would catch a mover on the treads.
Subtree add_step(ShapeBuilder& builder, const Piece& piece, int step) {
  const Box block = step_block(piece, step);
  const BoxFaces faces(block);
  Box above_last_tread = block;
  above_last_tread.low.z = step_block(piece, step - 1).high.z;
  std::vector<Outline> seen{faces.top, BoxFaces(above_last_tread).west, faces.south, faces.north, faces.bottom};
  if (step + 1 == piece.steps) {
    seen.push_back(faces.east);
  }
  return convex_solid(faces.all(), builder.add(seen));
}

/// Steps `first` up to but not including `end`, halved at a riser.
Subtree add_flight(ShapeBuilder& builder, const Piece& piece, int first, int end) {
  if (end - first == 1) {
    return add_step(builder, piece, first);
  }
  const int middle = (first + end) / 2;
  const Subtree lower = add_flight(builder, piece, first, middle);
  const Subtree upper = add_flight(builder, piece, middle, end);
  return split(make_plane(BoxFaces(step_block(piece, middle)).west), lower, upper);
}

ShapeDescription stairs_shape(const Piece& piece) {
  ShapeBuilder builder;
  const Subtree tree = add_flight(builder, piece, 0, piece.steps);
  return builder.finish(tree);
}

/// The west face of `box`, in parts round a hole with the section of `opening`.
std::vector<Outline> west_wall_round(const Box& box, const Box& opening) {
  std::vector<Outline> parts;
  const auto add = [&](float y0, float y1, float z0, float z1) {
    if (z1 > z0) {
      parts.push_back(BoxFaces({{box.low.x, y0, z0}, {box.high.x, y1, z1}}).west);
    }
  };
  add(box.low.y, opening.low.y, box.low.z, box.high.z);
  add(opening.high.y, box.high.y, box.low.z, box.high.z);
  add(opening.low.y, opening.high.y, opening.high.z, box.high.z);
  add(opening.low.y, opening.high.y, box.low.z, opening.low.z);
  return parts;
}

ShapeDescription shell_shape(const Box& outside, const Box& opening) {
  const BoxFaces faces(outside);
  std::vector<Outline> seen{faces.top, faces.south, faces.east, faces.north, faces.bottom};
  const std::vector<Outline> front = west_wall_round(outside, opening);
  seen.insert(seen.end(), front.begin(), front.end());
  ShapeBuilder builder;
  const Subtree tree = convex_solid(faces.all(), builder.add(seen));
  return builder.finish(tree);
}

std::vector<Outline> all_flipped(std::vector<Outline> faces) {
  std::transform(faces.begin(), faces.end(), faces.begin(), flipped);
  return faces;
}

/// Open in front of all of `walls`, and solid behind each.
Subtree add_hollow(ShapeBuilder& builder, const std::vector<Outline>& walls) {
  const FaceList added = builder.add(walls);
  Subtree tree = open_leaf();
  for (std::size_t i = walls.size(); i > 0; --i) {
    tree = split(make_plane(walls[i - 1]), tree, solid_leaf({added[i - 1]}));
  }
  return tree;
}

std::vector<Plane> hull_of(const BoxFaces& faces) {
  std::vector<Plane> hull;
  for (const Outline& face : all_flipped(faces.all())) {
    hull.push_back(make_plane(face));
  }
  return hull;
}

// Nothing is solid beyond a portal's plane, for that space is another cell's.
DoorwayCell vestibule_cell(const Box& box, CellIndex room) {
  const BoxFaces faces(box);
  const Outline outer = flipped(faces.west);
  const Outline inner = flipped(faces.east);
  ShapeBuilder builder;
  const Subtree passage = add_hollow(builder, all_flipped({faces.bottom, faces.top, faces.south, faces.north}));
  const Subtree tree = split(make_plane(outer), split(make_plane(inner), passage, open_leaf()), open_leaf());
  return {builder.finish(tree), hull_of(faces), {{kOutside, outer}, {room, inner}}};
}

DoorwayCell room_cell(const Box& box, const Box& opening, CellIndex vestibule) {
  const BoxFaces faces(box);
  const Outline portal = BoxFaces(opening).east;
  ShapeBuilder builder;
  const Subtree inside =
      add_hollow(builder, all_flipped({faces.bottom, faces.top, faces.south, faces.north, faces.east}));
  const Subtree door_wall = open_leaf(builder.add(all_flipped(west_wall_round(box, opening))));
  return {builder.finish(split(make_plane(portal), inside, door_wall)), hull_of(faces), {{vestibule, portal}}};
}

}  // namespace

Frame piece_frame(const Piece& piece) {
  const Direction half = direction_at(static_cast<double>(piece.turn) / 2.0);
  return {piece.position, {static_cast<float>(half.x), 0, 0, static_cast<float>(half.y)}};
}

Box piece_box(const Piece& piece) {
  const float half_length = (piece.kind == PieceKind::pillar ? piece.width : piece.length) / 2;
  const float half_width = piece.width / 2;
  return {{-half_length, -half_width, 0}, {half_length, half_width, piece.height}};
}

ShapeDescription solid_shape(const Piece& piece) {
  switch (piece.kind) {
    case PieceKind::ramp:
      return convex_shape(ramp_faces(piece_box(piece)));
    case PieceKind::stairs:
      return stairs_shape(piece);
    case PieceKind::pillar:
      return convex_shape(pillar_faces(piece));
    default:
      return convex_shape(BoxFaces(piece_box(piece)).all());
  }
}

DoorwayShapes doorway_shapes(const Piece& piece) {
  const Box whole = piece_box(piece);
  const Box outside{whole.low - kUp * kFoundation, whole.high};
  const Box room{whole.low + Vec3{kVestibuleDepth, kDoorwayWall, 0},
                 whole.high - Vec3{kDoorwayWall, kDoorwayWall, kDoorwayWall}};
  const float door_height = std::min(kDoorHeight, room.high.z - kDoorwayWall);
  const Box vestibule{{whole.low.x, -piece.door / 2, 0}, {room.low.x, piece.door / 2, door_height}};
  return {shell_shape(outside, vestibule), vestibule_cell(vestibule, static_cast<CellIndex>(piece.cell + 1)),
          room_cell(room, vestibule, piece.cell)};
}

}  // namespace footfall
