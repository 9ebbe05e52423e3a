#include "registrar.hpp"

#include <algorithm>
#include <utility>

#include "cell_list.hpp"
#include "position.hpp"

namespace footfall {
namespace {

enum class BoxSide : std::uint8_t { behind, crossing, in_front };

class BoxSearch {
 public:
  BoxSearch(const World& world, const Instance& object, Registration rule, FoundCells& cells,
            std::vector<std::uint64_t>& last_found, std::uint64_t search)
      : world_(world),
        object_(object),
        full_(rule == Registration::full),
        cells_(cells),
        last_found_(last_found),
        search_(search) {}

  void run() {
    for (const Cell* cell : cells_) {
      mark(*cell);
    }
    add(*world_.cell(object_.home));
    for (std::size_t next = 0; next < cells_.size();) {
      const Cell& cell = *cells_[next++];
      if (const InteriorCell* room = cell.as_interior()) {
        expand_room(*room);
      } else {
        expand_land(*cell.as_land());
      }
    }
  }

 private:
  /// Gives whether this search had not found it before.
  bool mark(const Cell& cell) { return std::exchange(last_found_[cell.number], search_) != search_; }

  void add(const Cell& cell) {
    if (mark(cell)) {
      cells_.push_back(&cell);
    }
  }

  /// A point of the shape, in the frame of `room` or, without one, of `target`'s landblock.
  [[nodiscard]] Vec3 moved(Vec3 point, CellId target, const InteriorCell* room) const {
    const Vec3 outer = block_offset(target, object_.home) + object_.frame.to_outer(point);
    return room != nullptr ? room->frame.to_inner(outer) : outer;
  }

  /// ACE never offers the low corner's image to the new high corner, nor the reverse, so a tilted box comes out too
  /// small. Retail: BBox::LocalToLocal, 0x005b1e60, and LocalToGlobal, 0x005b2120.
  [[nodiscard]] Box moved_box(CellId target, const InteriorCell* room) const {
    const std::array<Vec3, 8> corners = object_.shape->box.corners();
    Box box{moved(corners[0], target, room), moved(corners[1], target, room)};
    for (std::size_t i = full_ ? 0 : 2; i < corners.size(); ++i) {
      box.grow(moved(corners[i], target, room));
    }
    return box;
  }

  /// Retail: Plane::intersect_box, 0x005aa170.
  [[nodiscard]] BoxSide side_of(const Box& box, const Plane& plane) const {
    const auto classify = [](float height) {
      if (height < -kEpsilon) {
        return BoxSide::behind;
      }
      return height > kEpsilon ? BoxSide::in_front : BoxSide::crossing;
    };
    const BoxSide side = classify(distance(plane, box.low));
    const float bias = full_ ? 0 : kEpsilon;
    const std::array<Vec3, 8> corners = box.corners();
    const bool agree = std::all_of(corners.begin(), corners.end(),
                                   [&](Vec3 corner) { return classify(distance(plane, corner) + bias) == side; });
    return agree ? side : BoxSide::crossing;
  }

  /// Retail: BSPNODE::box_intersects_cell_bsp, 0x0053c880.
  [[nodiscard]] bool hull_meets_box(const InteriorCell& room) const {
    const std::array<Vec3, 8> corners = moved_box(room.id, &room).corners();
    return std::none_of(room.hull.begin(), room.hull.end(), [&](const Plane& plane) {
      return std::all_of(corners.begin(), corners.end(), [&](Vec3 at) { return distance(plane, at) < -kEpsilon; });
    });
  }

  /// How far the bounding sphere's centre is on the room's side of a portal, and how far the sphere reaches.
  [[nodiscard]] float center_inside(const InteriorCell& room, const Portal& portal) const {
    return distance(portal.plane, moved(object_.shape->bounds.center, room.id, &room));
  }
  [[nodiscard]] float sphere_reach() const { return object_.shape->bounds.radius + kEpsilon; }

  /// Retail: CLandCell::add_all_outside_cells, 0x00533360, and add_cell_block, 0x005331d0.
  void add_land_under_box(CellId asker) {
    const std::optional<Position> anchor =
        std::exchange(outdoors_added_, true) ? std::nullopt : adjust_to_outside({object_.home, object_.frame.origin()});
    if (!anchor) {
      return;
    }
    const Box box = moved_box(anchor->cell, nullptr);
    const MapCell at = map_cell_of(anchor->cell);
    const auto span = [](int anchor_line, float low, float high) {
      const int block_line = anchor_line - anchor_line % kCellsPerSide;
      return std::pair{std::max(0, std::min(anchor_line, block_line + floor_to_int(low / kLandCellSize))),
                       std::min(kMapCells - 1, std::max(anchor_line, block_line + floor_to_int(high / kLandCellSize)))};
    };
    const auto [west, east] = span(at.x, box.low.x, box.high.x);
    const auto [south, north] = span(at.y, box.low.y, box.high.y);
    // Block by block, since a vast box covers far more land cells than any world has.
    for (int x = west / kCellsPerSide; x <= east / kCellsPerSide; ++x) {
      for (int y = south / kCellsPerSide; y <= north / kCellsPerSide; ++y) {
        const Landblock* block = world_.landblock(static_cast<LandblockId>(x * 256 + y));
        if (block != nullptr && (full_ || block->id == landblock_of(asker))) {
          add_land_within(*block, {west, south}, {east, north});
        }
      }
    }
  }

  void add_land_within(const Landblock& block, MapCell low, MapCell high) {
    for (const LandCell& land : block.land) {
      const MapCell at = map_cell_of(land.id);
      if (at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y) {
        add(land);
      }
    }
  }

  /// Retail: CLandCell::find_transit_cells, 0x00533840, and CEnvCell::check_building_transit, 0x0052c680.
  void expand_land(const LandCell& land) {
    add_land_under_box(land.id);
    if (land.building == nullptr) {
      return;
    }
    // ACE has this the wrong way round, and refuses a box that is wholly on the room's side.
    const BoxSide refused = full_ ? BoxSide::behind : BoxSide::in_front;
    for (const BuildingPortal& door : land.building->portals) {
      const InteriorCell& room = *door.cell;
      if (!(center_inside(room, *door.portal) < -sphere_reach()) &&
          side_of(moved_box(room.id, &room), door.portal->plane) != refused && hull_meets_box(room)) {
        add(room);
        expand_room(room);
      }
    }
  }

  /// Retail: CEnvCell::find_transit_cells, 0x0052cae0.
  void expand_room(const InteriorCell& room) {
    const Box box = moved_box(room.id, &room);
    bool outdoors = false;
    for (const Portal& portal : room.portals) {
      if (center_inside(room, portal) > sphere_reach() || side_of(box, portal.plane) == BoxSide::in_front) {
        continue;
      }
      if (portal.to == kOutside) {
        outdoors = true;
      } else if (portal.neighbour == nullptr) {
        // A blank. In landblock 0x0000 its key is the real cell's, and keeps that out.
        if (const Cell* namesake = world_.interior_cell(portal.to)) {
          mark(*namesake);
        }
      } else if (hull_meets_box(*portal.neighbour)) {
        add(*portal.neighbour);
      }
    }
    if (outdoors) {
      add_land_under_box(room.id);
    }
  }

  const World& world_;
  const Instance& object_;
  bool full_;
  bool outdoors_added_ = false;
  FoundCells& cells_;
  std::vector<std::uint64_t>& last_found_;
  std::uint64_t search_;
};

}  // namespace

void Registrar::find_for_static(const Instance& object, FoundCells& cells) {
  if (object.shape->cylinders.empty()) {
    find_by_box(object, cells);
    return;
  }
  search_from_cylinders(object);
  prune_unseen(*world_.cell(object.home), set_);
  append_cells(set_, cells);
}

void Registrar::find_for_fixture(const Instance& object, FoundCells& cells) {
  const Shape& shape = *object.shape;
  if (shape.tree) {
    find_by_box(object, cells);
    return;
  }
  if (shape.cylinders.empty()) {
    Sphere round_all{object.frame.origin(), 0};
    for (const Sphere& sphere : shape.spheres) {
      round_all.radius = std::max(round_all.radius, length(sphere.center) + sphere.radius);
    }
    search_from(object, {&round_all, 1});
  } else {
    search_from_cylinders(object);
  }
  append_cells(set_, cells);
}

void Registrar::find_by_box(const Instance& object, FoundCells& cells) {
  BoxSearch(world_, object, rule_, cells, last_found_, ++searches_).run();
}

/// A sphere at the base of each of the first ten, whatever their height. Retail: CObjCell::find_cell_list, 0x0052b9f0.
void Registrar::search_from_cylinders(const Instance& object) {
  const std::vector<Cylinder>& cylinders = object.shape->cylinders;
  std::array<Sphere, 10> spheres;
  const std::size_t count = std::min(spheres.size(), cylinders.size());
  for (std::size_t i = 0; i < count; ++i) {
    spheres[i] = {object.frame.to_outer(cylinders[i].base), cylinders[i].radius};
  }
  search_from(object, std::span(spheres).first(count));
}

void Registrar::search_from(const Instance& object, std::span<const Sphere> spheres) {
  set_.clear();
  find_transit_cells({world_, *world_.cell(object.home), spheres}, set_);
}

}  // namespace footfall
