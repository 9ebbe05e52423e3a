#include "build_world.hpp"

#include <algorithm>

#include "checks.hpp"
#include "clear_zone.hpp"
#include "expand_pieces.hpp"
#include "position.hpp"
#include "registrar.hpp"

namespace footfall {

/// Builds in two passes, so that every cell and stab list exists before any object is registered.
class WorldBuilder {
 public:
  WorldBuilder(World& world, BuildRules rules, ShortCuts short_cuts) : world_(world), rules_(rules) {
    world_.short_cuts_ = short_cuts;
  }

  void build(const WorldDescription& description) {
    for (const auto& [name, shape] : description.shapes) {
      shapes_[name] = &world_.shapes_.emplace_back(name, shape, world_.short_cuts_, rules_.arithmetic);
    }
    lay_out_grid(description.landblocks);
    for (std::size_t i = 0; i < description.landblocks.size(); ++i) {
      const LandblockDescription& source = description.landblocks[i];
      add_land(world_.landblocks_[i], source);
      add_rooms(world_.landblocks_[i], source);
      for (const BuildingDescription& building : source.buildings) {
        add_building(source.id, building);
      }
    }
    Registrar registrar(world_, rules_.registration);
    for (const LandblockDescription& source : description.landblocks) {
      add_objects(source, registrar);
    }
  }

 private:
  /// The world's look-ups give constant cells, which are still the builder's to fill in.
  template <class Kind>
  static Kind& editable(const Kind* cell) {
    return *const_cast<Kind*>(cell);
  }

  void lay_out_grid(const std::vector<LandblockDescription>& sources) {
    MapCell low{255, 255};
    MapCell high{0, 0};
    for (const LandblockDescription& source : sources) {
      low = {std::min(low.x, source.id >> 8U), std::min(low.y, source.id & 0xFF)};
      high = {std::max(high.x, source.id >> 8U), std::max(high.y, source.id & 0xFF)};
    }
    world_.grid_west_ = low.x;
    world_.grid_south_ = low.y;
    world_.grid_columns_ = static_cast<std::size_t>(std::max(0, high.x - low.x + 1));
    world_.grid_rows_ = static_cast<std::size_t>(std::max(0, high.y - low.y + 1));
    world_.grid_.resize(world_.grid_columns_ * world_.grid_rows_);
    world_.landblocks_.resize(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
      const auto column = static_cast<std::size_t>((sources[i].id >> 8U) - low.x);
      const auto row = static_cast<std::size_t>((sources[i].id & 0xFF) - low.y);
      world_.grid_[column * world_.grid_rows_ + row] = &world_.landblocks_[i];
    }
  }

  void add_land(Landblock& block, const LandblockDescription& source) {
    block.id = source.id;
    block.has_terrain = source.heights.has_value();
    const bool sea = block.has_terrain && std::all_of(source.water.begin(), source.water.end(), [](const auto& column) {
                       return std::find(column.begin(), column.end(), false) == column.end();
                     });
    CellIndex index = 0;
    for (LandCell& land : block.land) {
      land.id = cell_id(source.id, ++index);
      land.number = world_.cell_count_++;
      land.terrain = TerrainPatch(source, map_cell_of(land.id), world_.short_cuts_, rules_.arithmetic);
      land.in_sea = sea;
    }
    world_.most_slots_ += block.land.size();
  }

  Instance& add_instance(InstanceKind kind, const std::string& shape, const Position& at, Quaternion rotation) {
    return world_.instances_.emplace_back(Instance{.index = static_cast<std::uint32_t>(world_.instances_.size()),
                                                   .kind = kind,
                                                   .home = at.cell,
                                                   .shape = shapes_.at(shape),
                                                   .frame = Frame(at.origin, rotation)});
  }

  [[nodiscard]] std::vector<const InteriorCell*> rooms(LandblockId block, const std::vector<CellIndex>& indices) const {
    std::vector<const InteriorCell*> found;
    found.reserve(indices.size());
    for (const CellIndex index : indices) {
      found.push_back(world_.interior_cell(cell_id(block, index)));
    }
    return found;
  }

  void add_rooms(Landblock& block, const LandblockDescription& source) {
    block.interior.resize(source.cells.size());
    for (std::size_t i = 0; i < source.cells.size(); ++i) {
      block.interior[i].id = cell_id(source.id, source.cells[i].index);
    }
    std::sort(block.interior.begin(), block.interior.end(), [](const Cell& a, const Cell& b) { return a.id < b.id; });
    for (const CellDescription& cell : source.cells) {
      fill_room(editable(world_.interior_cell(cell_id(source.id, cell.index))), cell);
    }
    if (world_.short_cuts_ == ShortCuts::on) {
      for (InteriorCell& room : block.interior) {
        room.clear_zone = find_clear_zone(room);
      }
    }
  }

  void fill_room(InteriorCell& room, const CellDescription& source) {
    const LandblockId block = landblock_of(room.id);
    room.number = world_.cell_count_++;
    room.frame = Frame(source.position, source.rotation);
    room.hull = source.hull;
    room.packed_hull = PackedHull(source.hull);
    room.seen_outside = source.seen_outside;
    room.visible = rooms(block, source.visible);
    for (const InteriorCell* seen : room.visible) {
      room.visible_sorted.push_back(seen->id);
    }
    std::sort(room.visible_sorted.begin(), room.visible_sorted.end());
    if (!source.shape.empty()) {
      Instance& walls = add_instance(InstanceKind::room, source.shape, {room.id, source.position}, source.rotation);
      walls.cells = {room.id};
      room.walls = &walls;
    }
    for (const PortalDescription& portal : source.portals) {
      // ACE looks for a neighbour in the stab list. Retail: CCellPortal::GetOtherCell, 0x0053ba30.
      const CellId beyond = cell_id(block, portal.to);
      const bool known = rules_.registration == Registration::full || room.sees(beyond);
      room.portals.push_back({make_plane(portal.vertices, rules_.arithmetic), portal.to,
                              known ? world_.interior_cell(beyond) : nullptr, portal.vertices});
    }
    world_.most_slots_ += 1 + source.portals.size();
  }

  /// A land cell holds one building. Retail: CSortCell::add_building, 0x00534030, keeps the first; ACE the last.
  void add_building(LandblockId block, const BuildingDescription& source) {
    const std::optional<Position> home = settle_in_landblock(block, source.position);
    if (!home) {
      return;
    }
    Instance& shell = add_instance(InstanceKind::building, source.shape, *home, source.rotation);
    Building& building = world_.buildings_.emplace_back(Building{&shell, {}});
    for (const BuildingPortalDescription& portal : source.portals) {
      const InteriorCell* room = world_.interior_cell(cell_id(block, portal.cell));
      building.portals.push_back({room, &room->portals[portal.portal], rooms(block, portal.visible)});
    }
    LandCell& land = editable(world_.land_cell(map_cell_of(home->cell)));
    if (land.building != nullptr) {
      if (rules_.registration == Registration::full) {
        return;
      }
      world_.instances_[land.building->shell->index].cells.clear();
    }
    land.building = &building;
    shell.cells = {land.id};
  }

  /// Retail: CLandBlock::init_static_objs, 0x00530a40, and CEnvCell::init_static_objects, 0x0052c350.
  void add_objects(const LandblockDescription& source, Registrar& registrar) {
    for (const ObjectDescription& object : source.objects) {
      if (const std::optional<Position> home = settle_in_landblock(source.id, object.position)) {
        add_object(object, *home, registrar);
      }
    }
    for (const CellDescription& cell : source.cells) {
      for (const ObjectDescription& object : cell.objects) {
        add_object(object, {cell_id(source.id, cell.index), object.position}, registrar);
      }
    }
  }

  /// Retail: CPhysicsObj::add_shadows_to_cells.
  void add_object(const ObjectDescription& source, const Position& home, Registrar& registrar) {
    Instance& object = add_instance(InstanceKind::object, source.shape, home, source.rotation);
    object.scale = source.scale;
    FoundCells cells;
    registrar.find_for_static(object, cells);
    registrations_ += cells.size();
    if (registrations_ > limits::kSpareRegistrations + limits::kRegistrationsEach * world_.instances_.size()) {
      throw InputError("", "shapes." + source.shape,
                       "too many vast objects: together they reach more than " +
                           std::to_string(limits::kSpareRegistrations) + " cells");
    }
    const Box reach = world_.short_cuts_ == ShortCuts::on ? object.reach() : kEverywhere;
    object.top = reach.high.z;
    for (const Cell* found : cells) {
      Cell& cell = editable(found);
      const Vec3 shift = block_offset(cell.id, object.home);
      cell.object_reach.resize(cell.objects.size() / 4 + 1);
      cell.object_reach.back().set(cell.objects.size() % 4, {reach.low + shift, reach.high + shift});
      cell.objects.push_back(&object);
      object.cells.push_back(cell.id);
    }
  }

  World& world_;
  BuildRules rules_;
  std::map<std::string_view, const Shape*> shapes_;
  std::size_t registrations_ = 0;
};

namespace {

std::shared_ptr<const World> built(const WorldDescription& description, BuildRules rules, ShortCuts short_cuts) {
  validate_world(description);
  auto world = std::make_shared<World>();
  WorldBuilder builder(*world, rules, short_cuts);
  if (has_pieces(description)) {
    builder.build(expand_pieces(description));
  } else {
    builder.build(description);
  }
  return world;
}

}  // namespace

std::shared_ptr<const World> build_world(const WorldDescription& description, Registration registration) {
  return build_world(description, {registration, Arithmetic::single});
}

std::shared_ptr<const World> build_world(const WorldDescription& description, BuildRules rules) {
  return built(description, rules, ShortCuts::on);
}

std::shared_ptr<const World> build_world_without_short_cuts(const WorldDescription& description, BuildRules rules) {
  return built(description, rules, ShortCuts::off);
}

}  // namespace footfall
