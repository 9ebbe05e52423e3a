#include "expand_pieces.hpp"

#include <algorithm>
#include <utility>

#include "piece_shapes.hpp"

namespace footfall {
namespace {

/// A piece's home is the room that holds the point this far above its base, which is clear of the floor's plane.
constexpr float kHomeProbeHeight = 0.025F;

/// Gives the name under which the shape went in, which differs from `name` if the file had taken that.
std::string add_shape(WorldDescription& world, std::string name, ShapeDescription shape) {
  while (world.shapes.contains(name)) {
    name += '\'';
  }
  world.shapes.emplace(name, std::move(shape));
  return name;
}

bool holds(const CellDescription& cell, Vec3 point) {
  const Vec3 local = Frame(cell.position, cell.rotation).to_inner(point);
  return std::all_of(cell.hull.begin(), cell.hull.end(),
                     [&](const Plane& plane) { return distance(plane, local) > 0; });
}

std::vector<ObjectDescription>& objects_at(LandblockDescription& block, Vec3 point) {
  for (CellDescription& cell : block.cells) {
    if (holds(cell, point)) {
      return cell.objects;
    }
  }
  return block.objects;
}

void add_solid(WorldDescription& world, LandblockDescription& block, const Piece& piece, const std::string& name) {
  const std::string shape = add_shape(world, name, solid_shape(piece));
  objects_at(block, piece.position + kUp * kHomeProbeHeight)
      .push_back({shape, piece.position, piece_frame(piece).rotation(), 1});
}

void add_doorway(WorldDescription& world, LandblockDescription& block, const Piece& piece, const std::string& name) {
  const Quaternion rotation = piece_frame(piece).rotation();
  const auto add_cell = [&](DoorwayCell& made, const char* part, CellIndex index, CellIndex other) {
    CellDescription& cell = block.cells.emplace_back();
    cell.index = index;
    cell.shape = add_shape(world, name + part, std::move(made.shape));
    cell.position = piece.position;
    cell.rotation = rotation;
    cell.hull = std::move(made.hull);
    cell.portals = std::move(made.portals);
    cell.visible = {other};
    cell.seen_outside = true;
  };
  DoorwayShapes shapes = doorway_shapes(piece);
  const auto room = static_cast<CellIndex>(piece.cell + 1);
  add_cell(shapes.vestibule, " vestibule", piece.cell, room);
  add_cell(shapes.room, " room", room, piece.cell);
  const std::string shell = add_shape(world, name, std::move(shapes.shell));
  block.buildings.push_back({shell, piece.position, rotation, {{piece.cell, 0, {piece.cell, room}}}});
}

}  // namespace

bool has_pieces(const WorldDescription& world) {
  return std::any_of(world.landblocks.begin(), world.landblocks.end(),
                     [](const LandblockDescription& block) { return !block.pieces.empty(); });
}

WorldDescription expand_pieces(WorldDescription world) {
  std::size_t earlier = 0;
  for (LandblockDescription& block : world.landblocks) {
    const std::vector<Piece> pieces = std::exchange(block.pieces, {});
    const auto name_of = [&](std::size_t i) {
      return std::string(piece_info(pieces[i].kind).name) + ' ' + std::to_string(earlier + i + 1);
    };
    // Doorways go first, so that their rooms are there for the other pieces to stand in.
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (pieces[i].kind == PieceKind::doorway) {
        add_doorway(world, block, pieces[i], name_of(i));
      }
    }
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (pieces[i].kind != PieceKind::doorway) {
        add_solid(world, block, pieces[i], name_of(i));
      }
    }
    earlier += pieces.size();
  }
  return world;
}

}  // namespace footfall
