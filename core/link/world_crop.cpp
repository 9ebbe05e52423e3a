#include "world_crop.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "imported_world.hpp"
#include "input_limits.hpp"
#include "survey.hpp"

namespace footfall {
namespace {

/// In metres, between the points that stand for a path.
constexpr float kPathStep = 0.25F;
/// A longer move is a teleport.
constexpr float kLongestStride = 100;

template <class Points>
Box box_round(const Points& points) {
  Box box = kNowhere;
  for (const Vec3 point : points) {
    box.grow(point);
  }
  return box;
}

/// One round each polygon, sphere and cylinder.
std::vector<Box> boxes_of(const ShapeDescription& shape) {
  std::vector<Box> boxes;
  for (const std::vector<std::uint32_t>& polygon : shape.polygons) {
    Box& box = boxes.emplace_back(kNowhere);
    for (const std::uint32_t corner : polygon) {
      box.grow(shape.vertices.at(corner));
    }
  }
  for (const Sphere& sphere : shape.spheres) {
    boxes.push_back(box_of(sphere));
  }
  for (const auto& [base, radius, height] : shape.cylinders) {
    boxes.push_back({base - Vec3{radius, radius, 0}, base + Vec3{radius, radius, height}});
  }
  return boxes;
}

bool is_within(float reach, Vec3 point, const Box& box) {
  return length(point - most_of(box.low, least_of(point, box.high))) <= reach;
}

/// Each corner that no land cell under `box` has takes the height of the nearest that one has.
void level_beyond(const Box& box, CornerGrid<float>& heights) {
  const auto nearest = [](std::size_t corner, float low, float high) {
    const auto line = [](float cells) { return static_cast<std::size_t>(std::clamp<float>(cells, 0, kCellsPerSide)); };
    return std::clamp(corner, line(std::floor(low / kLandCellSize)), line(std::ceil(high / kLandCellSize)));
  };
  for (std::size_t x = 0; x < heights.size(); ++x) {
    for (std::size_t y = 0; y < heights.size(); ++y) {
      heights[x][y] = heights[nearest(x, box.low.x, box.high.x)][nearest(y, box.low.y, box.high.y)];
    }
  }
}

std::vector<CellIndex> rooms_of(const BuildingDescription& building) {
  std::vector<CellIndex> rooms;
  for (const BuildingPortalDescription& portal : building.portals) {
    rooms.push_back(portal.cell);
    rooms.insert(rooms.end(), portal.visible.begin(), portal.visible.end());
  }
  return rooms;
}

}  // namespace

class Paths::Cropper {
 public:
  Cropper(const Paths& paths, const WorldDescription& whole, float margin)
      : paths_(paths),
        whole_(whole),
        reach_(paths.body_.radius + margin),
        keeps_houses_(margin >= kSurroundings),
        centers_(paths.centers_),
        box_(box_round(centers_).padded(reach_)) {
    std::sort(centers_.begin(), centers_.end(), [](Vec3 a, Vec3 b) { return a.x < b.x; });
  }

  WorldDescription crop() && {
    for (const LandblockDescription& block : whole_.landblocks) {
      offset_ = block_offset(paths_.frame_, cell_id(block.id, 1));
      crop_landblock(block);
    }
    return std::move(kept_);
  }

 private:
  /// The boxes are in a frame of their own, which stands in the landblock that is being cropped.
  [[nodiscard]] bool is_near(const std::vector<Box>& boxes, const Frame& frame = {}, float scale = 1) const {
    float radius = 0;
    for (const Box& box : boxes) {
      radius = std::max(radius, length(most_of(box.high, Vec3{} - box.low)));
    }
    radius = radius * scale + reach_;
    const Vec3 origin = frame.origin() + offset_;
    const auto west_of = [](Vec3 center, float x) { return center.x < x; };
    const auto first = std::lower_bound(centers_.begin(), centers_.end(), origin.x - radius, west_of);
    return std::any_of(first, std::lower_bound(first, centers_.end(), origin.x + radius, west_of), [&](Vec3 center) {
      const Vec3 inner = frame.to_inner(center - offset_) / scale;
      return length(center - origin) <= radius && std::any_of(boxes.begin(), boxes.end(), [&](const Box& box) {
               return is_within(reach_ / scale, inner, box);
             });
    });
  }

  const std::vector<Box>& boxes_named(const std::string& shape) {
    const auto [entry, is_new] = boxes_.try_emplace(shape);
    if (is_new && !shape.empty()) {
      entry->second = boxes_of(whole_.shapes.at(shape));
    }
    return entry->second;
  }

  bool is_near(const ObjectDescription& object) {
    return is_near(boxes_named(object.shape), {object.position, object.rotation}, object.scale);
  }

  bool is_near(const CellDescription& room) {
    std::vector<Box> boxes = boxes_named(room.shape);
    for (const PortalDescription& portal : room.portals) {
      boxes.push_back(box_round(portal.vertices));
    }
    return is_near(boxes, {room.position, room.rotation});
  }

  [[nodiscard]] bool is_near(const Piece& piece) const {
    const float half = length(Vec3{std::max(piece.length, piece.width), piece.width, 0}) / 2;
    return is_near({Box{{-half, -half, -piece.height}, {half, half, piece.height}}}, {piece.position, {}});
  }

  void keep_shape(const std::string& name) {
    if (!name.empty()) {
      kept_.shapes.try_emplace(name, whole_.shapes.at(name));
    }
  }

  void crop_objects(std::vector<ObjectDescription>& objects) {
    std::erase_if(objects, [&](const ObjectDescription& object) { return !is_near(object); });
    for (const ObjectDescription& object : objects) {
      keep_shape(object.shape);
    }
  }

  /// Adds the rooms that go with the buildings that stay.
  void crop_buildings(std::vector<BuildingDescription>& buildings, std::set<CellIndex>& rooms) {
    std::erase_if(buildings, [&](const BuildingDescription& building) {
      const std::vector<CellIndex> own = rooms_of(building);
      return std::none_of(own.begin(), own.end(), [&](CellIndex room) { return rooms.contains(room); }) &&
             !is_near(boxes_named(building.shape), {building.position, building.rotation});
    });
    for (const BuildingDescription& building : buildings) {
      keep_shape(building.shape);
      if (keeps_houses_) {
        const std::vector<CellIndex> own = rooms_of(building);
        rooms.insert(own.begin(), own.end());
      }
    }
  }

  void crop_interiors(LandblockDescription& block) {
    std::set<CellIndex> rooms;
    for (CellDescription& room : block.cells) {
      crop_objects(room.objects);
      if (paths_.named_.contains(cell_id(block.id, room.index)) || !room.objects.empty() || is_near(room)) {
        rooms.insert(room.index);
      }
    }
    crop_buildings(block.buildings, rooms);
    if (std::erase_if(block.cells, [&](const CellDescription& room) { return !rooms.contains(room.index); }) > 0) {
      ImportedWorld unread_notes;
      mend_links(unread_notes, block);
    }
    for (const CellDescription& room : block.cells) {
      keep_shape(room.shape);
    }
  }

  [[nodiscard]] bool is_named(LandblockId block) const {
    const auto cell = paths_.named_.lower_bound(cell_id(block, 0));
    return cell != paths_.named_.end() && landblock_of(*cell) == block;
  }

  void crop_landblock(LandblockDescription block) {
    crop_objects(block.objects);
    crop_interiors(block);
    std::erase_if(block.pieces, [&](const Piece& piece) { return !is_near(piece); });
    const Box column{{0, 0, limits::kCoordinate.least}, {kLandblockSize, kLandblockSize, limits::kCoordinate.most}};
    const bool is_bare =
        block.objects.empty() && block.buildings.empty() && block.cells.empty() && block.pieces.empty();
    if (is_bare && !is_named(block.id) && !(overlap(moved(column, offset_), box_) && is_near({column}))) {
      return;
    }
    if (block.heights) {
      level_beyond(moved(box_, Vec3{} - offset_), *block.heights);
    }
    kept_.landblocks.push_back(std::move(block));
  }

  const Paths& paths_;
  const WorldDescription& whole_;
  float reach_;
  bool keeps_houses_;
  /// By rising X.
  std::vector<Vec3> centers_;
  /// Round all that is in reach.
  Box box_;
  /// From the landblock that is being cropped to the paths' frame.
  Vec3 offset_;
  std::map<std::string, std::vector<Box>> boxes_;
  WorldDescription kept_;
};

Paths::Paths(const Position& start, const Mover& mover) : frame_(start.cell), body_{{}, 0} { start_body(start, mover); }

void Paths::start_body(const Position& start, const Mover& mover) {
  body_.center = (mover.foot().center + mover.spheres().back().center) / 2;
  for (const Sphere& sphere : mover.spheres()) {
    body_.radius = std::max(body_.radius, length(sphere.center - body_.center) + sphere.radius);
  }
  jump_to(start);
}

void Paths::jump_to(const Position& feet) {
  name(feet.cell);
  centers_.push_back(seen_from(frame_, feet) + body_.center);
}

void Paths::line_to(const Position& feet) {
  const Vec3 from = centers_.back();
  const Vec3 stride = seen_from(frame_, feet) + body_.center - from;
  const float metres = length(stride);
  if (!(metres <= kLongestStride)) {
    jump_to(feet);
    return;
  }
  name(feet.cell);
  for (int step = 1; static_cast<float>(step) * kPathStep <= metres; ++step) {
    centers_.push_back(from + stride * (static_cast<float>(step) * kPathStep / metres));
  }
}

WorldDescription Paths::crop(const WorldDescription& world, float margin) const {
  return Cropper(*this, world, margin).crop();
}

}  // namespace footfall
