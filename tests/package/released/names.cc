// A program written against release 0.1.0. It names every type, member, enumerator, constant and function of that
// release's headers, each with its exact type, and it must always compile and link. Never edit it.

#include <footfall/adjust_offset.hpp>
#include <footfall/answer.hpp>
#include <footfall/body.hpp>
#include <footfall/box.hpp>
#include <footfall/build_world.hpp>
#include <footfall/capture_replay.hpp>
#include <footfall/cell.hpp>
#include <footfall/cell_id.hpp>
#include <footfall/cell_list.hpp>
#include <footfall/cell_log.hpp>
#include <footfall/cell_pick.hpp>
#include <footfall/cell_set.hpp>
#include <footfall/checks.hpp>
#include <footfall/collide/answer.hpp>
#include <footfall/collide/shape_space.hpp>
#include <footfall/collide/slide.hpp>
#include <footfall/collide/with_shapes.hpp>
#include <footfall/collide/with_terrain.hpp>
#include <footfall/collision_tree.hpp>
#include <footfall/comparison.hpp>
#include <footfall/compass.hpp>
#include <footfall/contact.hpp>
#include <footfall/dat/archive.hpp>
#include <footfall/dat/byte_source.hpp>
#include <footfall/dat/cell_records.hpp>
#include <footfall/dat/dat_limits.hpp>
#include <footfall/dat/game_data.hpp>
#include <footfall/dat/landblock_import.hpp>
#include <footfall/dat/mesh_records.hpp>
#include <footfall/dat/model_library.hpp>
#include <footfall/dat/record_reader.hpp>
#include <footfall/dat/region_records.hpp>
#include <footfall/dat/scenery.hpp>
#include <footfall/dat/setup_record.hpp>
#include <footfall/degrees.hpp>
#include <footfall/description.hpp>
#include <footfall/diff_report.hpp>
#include <footfall/divergence.hpp>
#include <footfall/doorway.hpp>
#include <footfall/edge_quad.hpp>
#include <footfall/elementary.hpp>
#include <footfall/events.hpp>
#include <footfall/expand_pieces.hpp>
#include <footfall/features.hpp>
#include <footfall/file_kind.hpp>
#include <footfall/findings.hpp>
#include <footfall/first_walk.hpp>
#include <footfall/frame.hpp>
#include <footfall/gallery.hpp>
#include <footfall/gallery_files.hpp>
#include <footfall/gather.hpp>
#include <footfall/hull.hpp>
#include <footfall/hunt/dice.hpp>
#include <footfall/hunt/hunt.hpp>
#include <footfall/hunt/hunt_report.hpp>
#include <footfall/hunt/oddity.hpp>
#include <footfall/hunt/place.hpp>
#include <footfall/hunt/shrink.hpp>
#include <footfall/hunt/targets.hpp>
#include <footfall/hunt/walk.hpp>
#include <footfall/imported_world.hpp>
#include <footfall/input_error.hpp>
#include <footfall/input_limits.hpp>
#include <footfall/json_builder.hpp>
#include <footfall/json_document.hpp>
#include <footfall/json_parts.hpp>
#include <footfall/json_patch.hpp>
#include <footfall/json_reader.hpp>
#include <footfall/json_text.hpp>
#include <footfall/json_writer.hpp>
#include <footfall/lanes.hpp>
#include <footfall/link.hpp>
#include <footfall/link_scenario.hpp>
#include <footfall/link_side.hpp>
#include <footfall/location.hpp>
#include <footfall/log_check.hpp>
#include <footfall/log_report.hpp>
#include <footfall/markdown.hpp>
#include <footfall/motion.hpp>
#include <footfall/mover.hpp>
#include <footfall/nearby_world.hpp>
#include <footfall/openac/capture.hpp>
#include <footfall/openac/capture_geometry.hpp>
#include <footfall/openac/derived_hull.hpp>
#include <footfall/openac/dump.hpp>
#include <footfall/openac/dump_world.hpp>
#include <footfall/openac/openac_frame.hpp>
#include <footfall/path.hpp>
#include <footfall/piece.hpp>
#include <footfall/piece_checks.hpp>
#include <footfall/piece_json.hpp>
#include <footfall/piece_shapes.hpp>
#include <footfall/placement_failure.hpp>
#include <footfall/plane.hpp>
#include <footfall/polygon.hpp>
#include <footfall/polygon_list.hpp>
#include <footfall/position.hpp>
#include <footfall/provenance.hpp>
#include <footfall/quads.hpp>
#include <footfall/register_objects.hpp>
#include <footfall/replay_report.hpp>
#include <footfall/report/check_result.hpp>
#include <footfall/report/report_page.hpp>
#include <footfall/report/reports.hpp>
#include <footfall/report_table.hpp>
#include <footfall/row_words.hpp>
#include <footfall/rule_table.hpp>
#include <footfall/rule_table_json.hpp>
#include <footfall/rules.hpp>
#include <footfall/rules_text.hpp>
#include <footfall/run.hpp>
#include <footfall/scenario.hpp>
#include <footfall/scenario_json.hpp>
#include <footfall/sentence.hpp>
#include <footfall/shape.hpp>
#include <footfall/shape_builder.hpp>
#include <footfall/shape_json.hpp>
#include <footfall/side.hpp>
#include <footfall/sketch.hpp>
#include <footfall/slab_index.hpp>
#include <footfall/slope.hpp>
#include <footfall/sphere.hpp>
#include <footfall/steer.hpp>
#include <footfall/survey.hpp>
#include <footfall/sweep.hpp>
#include <footfall/sweep_state.hpp>
#include <footfall/terrain.hpp>
#include <footfall/text.hpp>
#include <footfall/text_scan.hpp>
#include <footfall/touch_finder.hpp>
#include <footfall/trace.hpp>
#include <footfall/trace_jsonl.hpp>
#include <footfall/transition.hpp>
#include <footfall/variation.hpp>
#include <footfall/vec3.hpp>
#include <footfall/velocity.hpp>
#include <footfall/verdict.hpp>
#include <footfall/visibility.hpp>
#include <footfall/which_switch.hpp>
#include <footfall/wording.hpp>
#include <footfall/world.hpp>
#include <footfall/world_json.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdio>
#include <cstdlib>

template <class A, class B>
constexpr bool same = std::is_same_v<A, B>;
template <class... Types>
constexpr bool aggregates = (std::is_aggregate_v<Types> && ...);
template <class... Types>
constexpr bool comparable = (std::equality_comparable<Types> && ...);
template <class... Types>
constexpr bool complete = ((sizeof(Types) > 0) && ...);

void require(bool holds, const char* what) {
  if (!holds) {
    std::fprintf(stderr, "%s\n", what);
    std::exit(1);
  }
}

/// Functions or constants of one type. Taking their addresses makes the linker find them.
template <class Type>
void have(Type* = {}, Type* = {}, Type* = {}, Type* = {}, Type* = {}, Type* = {}) {}
template <class Type, class Owner>
void have(Type Owner::*) {}

template <class Type, class... Arguments>
void made() {
  if constexpr (!std::is_abstract_v<Type>) {
    have<void(Arguments...)>(+[](Arguments... arguments) { delete new Type(std::forward<Arguments>(arguments)...); });
  }
}

/// A struct's members, which must keep their order, since a program may fill them in by position.
template <class Struct, class... Types>
void fields(std::type_identity_t<Types Struct::*>... members) {
  alignas(Struct) static char room[sizeof(Struct)];
  const std::array<const void*, sizeof...(Types)> places{&(reinterpret_cast<Struct*>(room)->*members)...};
  require(std::is_sorted(places.begin(), places.end()), __PRETTY_FUNCTION__);
}

template <class Enum>
void in_order(std::initializer_list<Enum> values) {
  require(std::is_sorted(values.begin(), values.end()), __PRETTY_FUNCTION__);
}

namespace footfall {
void use_names() {
  { using S = Vec3; fields<S, float, float, float>(&S::x, &S::y, &S::z); } static_assert(same<CellId, std::uint32_t>);
  static_assert(same<LandblockId, std::uint16_t>); static_assert(same<CellIndex, std::uint16_t>);
  { using S = MapCell; fields<S, int, int>(&S::x, &S::y); }
  { using S = Plane; fields<S, Vec3, float>(&S::normal, &S::d); }
  { using enum Outcome; in_order({ok, collided, adjusted, slid}); }
  { using S = Contact; fields<S, Plane, CellId, bool>(&S::plane, &S::cell, &S::water); }
  { using enum Preset; in_order({ace, retail, legacy}); } { using enum AwayFromPlane; in_order({snap, project}); }
  { using enum SnapForm; in_order({with_d, cancelled}); } { using enum PushOutRule; in_order({bare, tilted}); }
  { using enum CellPick; in_order({center, sphere, swept, sticky}); }
  { using enum EdgeOrder; in_order({slide_first, restore_first}); }
  { using enum SteepTerrain; in_order({stop, slide}); } { using enum Normals; in_order({raw, unit}); }
  { using enum OpposedSurfaces; in_order({pass, block}); } { using enum CornerSupport; in_order({cut, round}); }
  { using enum SolidExit; in_order({inward, outward}); } { using enum SphereLanding; in_order({any, touched}); }
  { using enum ObjectOrder; in_order({newest, oldest}); } { using enum CellSetRule; in_order({kept, fresh}); }
  { using enum Registration; in_order({partial, full}); } made<Rules>(); made<Rules, Preset>();
  { using S = Rules; fields<S, Preset, AwayFromPlane, SnapForm, PushOutRule, CellPick, EdgeOrder, SteepTerrain, Normals,
      OpposedSurfaces, CornerSupport, SolidExit, SphereLanding, ObjectOrder, CellSetRule, Registration, float, float,
      float, float, float>(&S::base, &S::away_from_plane, &S::snap_form, &S::push_out, &S::cell_pick, &S::edge_order,
      &S::steep_terrain, &S::normals, &S::opposed_surfaces, &S::corner_support, &S::solid_exit, &S::sphere_landing,
      &S::object_order, &S::cell_set, &S::registration, &S::gravity, &S::friction, &S::elasticity, &S::floor_z,
      &S::max_speed); }
  { using enum OffsetArm; in_order({free, along_obstacle, crease, no_crease, into_plane, snapped, too_steep_to_snap,
      projected}); }
  { using enum PushOutArm; in_order({no_plane, no_cell, water, resting, too_far, lifted}); }
  { using S = PushOut; fields<S, PushOutArm, float, float, float>(&S::arm, &S::height, &S::rest, &S::lift); }
  { using S = Footing; fields<S, std::optional<Contact>, std::optional<Vec3>, CellId, Vec3, float>(&S::contact,
      &S::sliding_normal, &S::cell, &S::foot_center, &S::foot_radius); }
  { using S = AdjustedOffset; fields<S, Vec3, OffsetArm, bool, PushOut>(&S::offset, &S::arm, &S::pressing,
      &S::push_out); }
  { using S = Position; fields<S, CellId, Vec3>(&S::cell, &S::origin); }
  { using S = GoalSet; fields<S, Position, Vec3, Vec3, bool>(&S::from, &S::goal, &S::velocity, &S::jumped); }
  { using S = OffsetAdjusted; fields<S, int, int, Vec3, Footing, AdjustedOffset, Vec3, Vec3, PushOut, PushOut, Position,
      bool>(&S::step, &S::count, &S::wanted, &S::footing, &S::result, &S::if_snapped, &S::if_projected, &S::if_bare,
      &S::if_tilted, &S::from, &S::too_small); }
  { using enum Stage; in_order({step_up, step_down, support_probe, fit_test, landing, edge, push_clear, spot}); }
  { using S = StageEntered; fields<S, Stage, Position, float, Vec3>(&S::stage, &S::trial, &S::reach, &S::normal); }
  { using S = StageLeft; fields<S, Stage, bool, Position>(&S::stage, &S::worked, &S::trial); }
  { using enum Question; in_order({push_clear, overlap, support, step_down, landing, walking, airborne}); }
  { using S = SurfaceTested; fields<S, CellId, int, int, Question, Outcome, bool, Vec3, Position, Position>(&S::cell,
      &S::instance, &S::part, &S::question, &S::outcome, &S::climbs, &S::normal, &S::before, &S::after); }
  { using enum SlideKind; in_order({failed_step_up, graze, cliff, precipice}); }
  { using S = SlideTried; fields<S, SlideKind, Vec3, Outcome, Position, Position>(&S::kind, &S::normal, &S::outcome,
      &S::before, &S::after); }
  { using S = CellPicked::Candidate; fields<S, CellId, bool>(&S::cell, &S::holds_center); }
  { using S = CellPicked; fields<S, Position, Vec3, std::vector<CellPicked::Candidate>, CellId>(&S::trial,
      &S::foot_center, &S::candidates, &S::pick); }
  { using S = SubStepSettled; fields<S, Outcome, Position, Position, std::optional<Plane>, std::optional<Vec3>,
      std::optional<Vec3>, int>(&S::outcome, &S::trial, &S::accepted, &S::plane, &S::collision_normal,
      &S::sliding_normal, &S::stalls); }
  { using S = SweepEnded; fields<S, bool, Vec3>(&S::committed, &S::velocity); }
  static_assert(same<Event, std::variant<GoalSet, OffsetAdjusted, StageEntered, StageLeft, SurfaceTested, SlideTried,
      CellPicked, SubStepSettled, SweepEnded>>);
  static_assert(same<EventLog, std::vector<Event>>);
  { using S = Sphere; fields<S, Vec3, float>(&S::center, &S::radius); }
  { using S = Cylinder; fields<S, Vec3, float, float>(&S::base, &S::radius, &S::height); }
  { using S = Mover; fields<S, std::array<Sphere, 2>, std::size_t, float, float, bool>(&S::sphere_slots,
      &S::sphere_count, &S::step_up, &S::step_down, &S::edge_slide); }
  { using S = Box; fields<S, Vec3, Vec3>(&S::low, &S::high); } made<PackedHull>();
  made<PackedHull, std::span<const Plane>>();
  { using S = Quaternion; fields<S, float, float, float, float>(&S::w, &S::x, &S::y, &S::z); } made<Frame>();
  made<Frame, Vec3, Quaternion>(); { using enum PieceKind; in_order({ramp, stairs, wall, ledge, pillar, doorway}); }
  { using S = Piece; fields<S, PieceKind, Vec3, float, float, float, float, int, float, CellIndex>(&S::kind,
      &S::position, &S::turn, &S::length, &S::width, &S::height, &S::steps, &S::door, &S::cell); }
  { using S = PieceInfo; fields<S, std::string_view, Piece>(&S::name, &S::usual); }
  static_assert(same<Outline, std::vector<Vec3>>);
  { using S = NodeDescription; fields<S, Plane, Sphere, std::uint32_t, std::uint32_t, std::vector<std::uint32_t>,
      bool>(&S::plane, &S::bounds, &S::front, &S::back, &S::polygons, &S::solid); }
  { using S = ShapeDescription; fields<S, std::vector<Vec3>, std::vector<std::vector<std::uint32_t>>,
      std::vector<NodeDescription>, std::vector<Sphere>, std::vector<Cylinder>>(&S::vertices, &S::polygons, &S::tree,
      &S::spheres, &S::cylinders); }
  { using S = ObjectDescription; fields<S, std::string, Vec3, Quaternion, float>(&S::shape, &S::position, &S::rotation,
      &S::scale); }
  { using S = BuildingPortalDescription; fields<S, CellIndex, std::uint32_t, std::vector<CellIndex>>(&S::cell,
      &S::portal, &S::visible); }
  { using S = BuildingDescription; fields<S, std::string, Vec3, Quaternion,
      std::vector<BuildingPortalDescription>>(&S::shape, &S::position, &S::rotation, &S::portals); }
  { using S = PortalDescription; fields<S, CellIndex, std::vector<Vec3>>(&S::to, &S::vertices); }
  { using S = CellDescription; fields<S, CellIndex, std::string, Vec3, Quaternion, std::vector<Plane>,
      std::vector<PortalDescription>, std::vector<CellIndex>, bool, std::vector<ObjectDescription>>(&S::index,
      &S::shape, &S::position, &S::rotation, &S::hull, &S::portals, &S::visible, &S::seen_outside, &S::objects); }
  { using S = LandblockDescription; fields<S, LandblockId, std::optional<CornerGrid<float>>, CornerGrid<bool>,
      std::vector<ObjectDescription>, std::vector<BuildingDescription>, std::vector<CellDescription>,
      std::vector<Piece>>(&S::id, &S::heights, &S::water, &S::objects, &S::buildings, &S::cells, &S::pieces); }
  { using S = WorldDescription; fields<S, std::map<std::string, ShapeDescription>,
      std::vector<LandblockDescription>>(&S::shapes, &S::landblocks); }
  { using S = Vec3Lanes; fields<S, Lanes, Lanes, Lanes>(&S::x, &S::y, &S::z); }
  { using S = EdgeFindings; fields<S, unsigned int, unsigned int, unsigned int, unsigned int, unsigned int>(&S::inside,
      &S::outside, &S::far, &S::abreast, &S::near_corner); }
  { using S = EdgeQuad; fields<S, Vec3Lanes, Vec3Lanes, Vec3Lanes, Lanes, Lanes>(&S::start, &S::inward, &S::along,
      &S::inward_squared, &S::along_squared); }
  { using S = Polygon::Edge; fields<S, Vec3, Vec3, Vec3, float, float>(&S::start, &S::along, &S::inward,
      &S::along_squared, &S::inward_squared); }
  made<Polygon, std::span<const Vec3>>();
  { using S = Polygon; fields<S, Plane, std::vector<Polygon::Edge>, std::vector<EdgeQuad>>(&S::plane, &S::edges,
      &S::edge_quads); }
  { using enum Corners; in_order({cut, round}); } made<Shape, std::string, const ShapeDescription&>();
  { using S = Shape; fields<S, std::string, std::vector<Polygon>, std::vector<Cylinder>, std::vector<Sphere>,
      std::shared_ptr<const CollisionTree>, Box, Sphere>(&S::name, &S::polygons, &S::cylinders, &S::spheres, &S::tree,
      &S::box, &S::bounds); }
  { using enum InstanceKind; in_order({room, building, object}); }
  { using S = Instance; fields<S, std::uint32_t, InstanceKind, CellId, const Shape*, Frame, float, std::vector<CellId>,
      float>(&S::index, &S::kind, &S::home, &S::shape, &S::frame, &S::scale, &S::cells, &S::top); }
  { using S = TerrainPatch::Triangle; fields<S, Plane, std::array<Vec3, 3>>(&S::plane, &S::vertices); }
  made<TerrainPatch>(); made<TerrainPatch, const LandblockDescription&, MapCell>();
  { using S = Cell; fields<S, CellId, std::vector<const Instance*>, std::vector<BoxQuad>>(&S::id, &S::objects,
      &S::object_reach); }
  { using S = Portal; fields<S, Plane, CellIndex, const InteriorCell*, std::vector<Vec3>>(&S::plane, &S::to,
      &S::neighbour, &S::outline); }
  static_assert(std::is_base_of_v<Cell, InteriorCell>);
  { using S = InteriorCell; fields<S, Frame, std::vector<Plane>, PackedHull, std::vector<Portal>, const Instance*,
      std::vector<const InteriorCell*>, std::vector<CellId>, bool>(&S::frame, &S::hull, &S::packed_hull, &S::portals,
      &S::walls, &S::visible, &S::visible_sorted, &S::seen_outside); }
  { using S = BuildingPortal; fields<S, const InteriorCell*, const Portal*, std::vector<const InteriorCell*>>(&S::cell,
      &S::portal, &S::visible); }
  { using S = Building; fields<S, const Instance*, std::vector<BuildingPortal>>(&S::shell, &S::portals); }
  static_assert(std::is_base_of_v<Cell, LandCell>);
  { using S = LandCell; fields<S, TerrainPatch, const Building*, bool>(&S::terrain, &S::building, &S::in_sea); }
  { using S = Landblock; fields<S, LandblockId, bool, std::array<LandCell, 64>, std::vector<InteriorCell>>(&S::id,
      &S::has_terrain, &S::land, &S::interior); }
  made<World>();
  { using S = SweepRequest; fields<S, Position, Vec3, std::optional<Contact>, bool, bool, bool, std::optional<Vec3>,
      int>(&S::start, &S::goal, &S::contact, &S::leaving, &S::grounded, &S::on_walkable, &S::sliding_normal,
      &S::stalls); }
  { using S = TransitionResult; fields<S, bool, Position, std::optional<Contact>, std::optional<Vec3>,
      std::optional<Vec3>, int, bool>(&S::ok, &S::position, &S::contact, &S::collision_normal, &S::sliding_normal,
      &S::stalls, &S::stopped); }
  made<Resolver, std::shared_ptr<const World>, const Rules&, const Mover&>(); made<Resolver, Resolver&&>();
  { using S = Body; fields<S, Position, Vec3, std::optional<Contact>, bool, std::optional<Vec3>, int>(&S::position,
      &S::velocity, &S::contact, &S::walkable, &S::sliding_normal, &S::stalls); }
  { using S = Controls; fields<S, float, float, float>(&S::move_x, &S::move_y, &S::jump); }
  { using S = Input; fields<S, std::int64_t, Controls>(&S::ticks, &S::controls); }
  { using S = Scenario; fields<S, std::string, std::string, std::shared_ptr<const WorldDescription>, std::string, Rules,
      Mover, Position, float, std::vector<Input>>(&S::name, &S::source, &S::world, &S::world_path, &S::rules, &S::mover,
      &S::start, &S::dt, &S::inputs); }
  { using S = TraceRow; fields<S, std::int64_t, Position, Vec3, bool, bool, bool, std::optional<Plane>>(&S::tick,
      &S::position, &S::velocity, &S::contact, &S::walkable, &S::sliding, &S::plane); }
  static_assert(same<Trace, std::vector<TraceRow>>);
  { using S = Mismatch; fields<S, std::int64_t, std::string, std::string, std::string>(&S::tick, &S::field,
      &S::expected, &S::actual); }
  { using enum Measure; in_order({ground_covered, ground_gained, highest_point, ticks_in_air, first_cell_change,
      last_cell_change, cell_changes, placed_east, widest_gap}); }
  static_assert(same<ReportProgress, std::function<void (std::size_t, std::size_t)>>);
  { using S = SkippedLine; fields<S, std::size_t, std::string>(&S::line, &S::cause); }
  { using S = CaptureRecord; fields<S, std::size_t, std::optional<std::int64_t>, std::uint32_t, Mover, SweepRequest,
      TransitionResult, bool, bool, bool, bool, std::vector<Vec3>>(&S::line, &S::tick, &S::entity, &S::mover,
      &S::request, &S::result, &S::has_body_after, &S::was_on_ground, &S::is_on_ground, &S::thin, &S::stood_on); }
  { using S = Capture; fields<S, std::vector<CaptureRecord>, std::vector<SkippedLine>>(&S::records, &S::skipped); }
  { using S = CaptureCount; fields<S, std::string, std::size_t>(&S::file, &S::records); }
  { using S = Symptoms; fields<S, bool, bool, bool>(&S::stall, &S::flip, &S::lost_contact); }
  { using enum Agreement; in_order({agrees, differs, idle, not_checkable}); }
  { using enum Cause; in_order({none, missing_ground, only_recording_blocked, only_footfall_blocked, cell_pick,
      surfaces, other_path}); }
  { using S = ReplayedRecord; fields<S, CaptureRecord, Symptoms, Agreement, std::string, TransitionResult, float,
      std::vector<std::string_view>, Cause>(&S::record, &S::symptoms, &S::agreement, &S::reason, &S::ours, &S::gap,
      &S::differences, &S::cause); }
  { using S = ReplayOptions; fields<S, Rules, bool>(&S::rules, &S::default_mover); }
  { using S = Replay; fields<S, std::vector<ReplayedRecord>, std::vector<SkippedLine>>(&S::records, &S::skipped); }
  made<CellSet, std::size_t>(); static_assert(same<decltype(CellQuery::world), const World&>);
  static_assert(same<decltype(CellQuery::home), const Cell&>);
  { using S = CellQuery; fields<S, std::span<const Sphere>, bool>(&S::spheres, &S::exits_reach_beyond); }
  { using S = CellLogRow; fields<S, std::size_t, CellId, CellId, Vec3, float, bool, bool>(&S::line, &S::seed,
      &S::picked, &S::position, &S::rounding, &S::from_openac, &S::placed); }
  { using S = CellLog; fields<S, std::vector<CellLogRow>, std::vector<SkippedLine>, std::size_t>(&S::rows, &S::skipped,
      &S::noise); }
  static_assert(same<decltype(PickQuery::home), const Cell&>);
  { using S = PickQuery; fields<S, Sphere, Vec3>(&S::foot, &S::heading); }
  static_assert(std::is_base_of_v<std::runtime_error, InputError>);
  made<InputError, const std::string&, const std::string&, const std::string&>();
  { using S = Range; fields<S, float, float>(&S::least, &S::most); } made<Place, std::string_view>();
  using footfall::each; static_assert(std::is_base_of_v<Contact, HeldContact>);
  { using S = HeldContact; fields<S, bool>(&S::valid); }
  { using S = Findings; fields<S, HeldContact, HeldContact, std::optional<Vec3>, std::optional<Vec3>, int,
      bool>(&S::contact, &S::remembered, &S::collision_normal, &S::sliding_normal, &S::stalls, &S::stopped); }
  { using S = Spot; fields<S, Position, const Cell*>(&S::position, &S::cell); }
  made<Path, const Mover&, const Spot&>(); { using enum Mode; in_order({sweep, placement, initial_placement}); }
  { using S = Support; fields<S, const Polygon*, const Instance*, Sphere, Vec3>(&S::polygon, &S::instance, &S::foot,
      &S::up); }
  { using S = Graze; fields<S, Vec3, bool>(&S::normal, &S::climbs); }
  { using S = Probe; fields<S, Mode, Mode, bool, bool, bool, bool, bool, bool, float, float, float, Vec3,
      std::optional<Support>, std::optional<Graze>>(&S::mode, &S::saved_mode, &S::stepping_up, &S::stepping_down,
      &S::seeking_support, &S::landing, &S::testing_building, &S::hits_interior, &S::least_slope, &S::reach,
      &S::fraction, &S::obstacle_normal, &S::support, &S::graze); }
  { using S = SettledPick; fields<S, const Cell*, const Cell*, Vec3, Vec3>(&S::home, &S::holder, &S::foot, &S::head); }
  static_assert(same<decltype(Setting::world), const World&>);
  static_assert(same<decltype(Setting::rules), const Rules&>);
  static_assert(same<decltype(Setting::mover), const Mover&>); static_assert(same<decltype(Setting::cells), CellSet&>);
  static_assert(same<decltype(Setting::mover_box), const Box&>); made<SweepState, const Setting&, const Spot&>();
  static_assert(same<decltype(SweepState::world), const World&>);
  static_assert(same<decltype(SweepState::rules), const Rules&>);
  static_assert(same<decltype(SweepState::mover), const Mover&>);
  static_assert(same<decltype(SweepState::cells), CellSet&>);
  static_assert(same<decltype(SweepState::mover_box), const Box&>);
  { using S = SweepState; fields<S, Path, Vec3, bool, bool, bool, Findings, Probe, SettledPick, unsigned int>(&S::path,
      &S::heading, &S::grounded, &S::on_walkable, &S::edge_slide, &S::found, &S::probe, &S::last_pick, &S::climbs); }
  { using S = Answer; fields<S, Outcome, bool, int, Vec3>(&S::outcome, &S::climbs, &S::part, &S::normal); }
  using footfall::is_touched; made<PolygonList>();
  made<PolygonList, std::span<const Polygon>, std::span<const std::uint32_t>>(); made<SlabIndex>();
  made<SlabIndex, std::span<const Box>>(); static_assert(same<PolygonBits, std::uint32_t>);
  made<TouchFinder, std::span<const Polygon>>();
  { using S = CollisionTree::Node; fields<S, Sphere, Plane, const CollisionTree::Node*, const CollisionTree::Node*,
      bool, PolygonBits, PolygonList>(&S::bounds, &S::plane, &S::front, &S::back, &S::solid, &S::holds, &S::polygons); }
  made<CollisionTree, std::span<const Polygon>, std::span<const NodeDescription>>();
  static_assert(std::is_base_of_v<InputError, PlacementError>);
  made<Run, const Scenario&, std::shared_ptr<const World>, EventLog*>();
  { using S = Recording; fields<S, std::string, Trace>(&S::name, &S::trace); }
  { using S = Side; fields<S, Rules, std::shared_ptr<const Recording>>(&S::rules, &S::recording); }
  made<Worlds, const Scenario&>();
  { using S = SideRun; fields<S, Side, Trace, std::string, std::shared_ptr<const World>>(&S::side, &S::trace,
      &S::failure, &S::world); }
  { using S = Runs; fields<S, SideRun, std::optional<SideRun>>(&S::a, &S::b); }
  static_assert(same<RunProgress, std::function<void (std::int64_t)>>);
  { using S = Comparison; fields<S, std::optional<Mismatch>, std::optional<std::int64_t>, std::int64_t, std::int64_t,
      float, float>(&S::first, &S::first_apart, &S::shared_rows, &S::widest_tick, &S::widest_gap, &S::last_gap); }
  made<ByteSource, std::string, std::uint64_t>(); static_assert(std::is_base_of_v<ByteSource, MemorySource>);
  made<MemorySource, std::string, std::string>();
  { using enum ImportNote::Kind; in_order({derived, missing, warning}); }
  { using S = ImportNote; fields<S, ImportNote::Kind, std::string>(&S::kind, &S::text); }
  { using S = DeadEnd; fields<S, CellId, CellId, std::vector<Vec3>>(&S::cell, &S::missing, &S::outline); }
  { using S = ImportedWorld; fields<S, WorldDescription, std::vector<ImportNote>, std::vector<DeadEnd>>(&S::world,
      &S::notes, &S::dead_ends); }
  made<GameData, std::shared_ptr<ByteSource>, std::shared_ptr<ByteSource>>();
  { using S = Direction; fields<S, double, double>(&S::x, &S::y); }
  { using enum DivergedIn; in_order({placement, goal, push_out, offset, collision, cell, body, unknown}); }
  { using S = Divergence; fields<S, std::int64_t, std::optional<int>, int, DivergedIn, std::string>(&S::tick,
      &S::sub_step, &S::sub_steps, &S::part, &S::explanation); }
  { using enum VerdictKind; in_order({unfinished, cell, contact, position, state, rounding, identical, one_side}); }
  { using enum VerdictChart; in_order({speed, height, gap}); }
  { using enum VerdictPart::Role; in_order({plain, side_a, side_b, number}); }
  { using S = VerdictPart; fields<S, std::string, VerdictPart::Role, std::int64_t>(&S::text, &S::role, &S::tick); }
  { using S = Verdict; fields<S, VerdictKind, VerdictChart, std::vector<VerdictPart>,
      std::optional<std::int64_t>>(&S::kind, &S::chart, &S::parts, &S::tick); }
  { using S = SwitchEffect; fields<S, std::string, std::string, std::string, Comparison, bool, bool>(&S::name,
      &S::value_a, &S::value_b, &S::alone, &S::explains_all, &S::needed); }
  static_assert(same<SwitchProgress, std::function<void (std::int64_t, std::int64_t)>>);
  { using S = Diff; fields<S, Verdict, Comparison, std::optional<Divergence>, std::vector<SwitchEffect>,
      std::array<std::optional<Rules>, 2>, std::string>(&S::verdict, &S::comparison, &S::divergence, &S::switches,
      &S::rules, &S::url); }
  { using S = Doorway; fields<S, Plane, std::vector<Vec3>>(&S::plane, &S::outline); }
  { using enum Feature; in_order({terrain, slopes, steep_ground, water, seams, flight, polygons, spheres, cylinders,
      step_up, edges, sliding, interiors, doorways, placement_search, other_rules}); }
  static_assert(same<Features, std::bitset<kFeatureCount>>);
  { using S = FeatureUse; fields<S, Features, Features>(&S::whole_run, &S::on_tick); }
  { using enum FileKind; in_order({unknown, dump, capture, cell_log}); }
  { using S = Location; fields<S, Position, bool, Quaternion>(&S::position, &S::has_height, &S::rotation); }
  { using enum SketchView; in_order({side, plan}); }
  { using S = SketchPoint; fields<S, float, float>(&S::right, &S::up); }
  { using S = SketchLine; fields<S, SketchPoint, SketchPoint>(&S::from, &S::to); }
  { using S = SketchTrail; fields<S, std::vector<SketchPoint>, std::vector<SketchPoint>>(&S::points, &S::crossings); }
  { using S = Sketch; fields<S, SketchTrail, SketchTrail, std::vector<SketchLine>, std::vector<SketchLine>>(&S::a,
      &S::b, &S::surfaces, &S::portals); }
  { using enum GalleryRow; in_order({slopes, steps, doorways, jumps}); }
  { using enum InspectorTab; in_order({offset, steps, cells, slopes}); }
  { using S = GalleryEntry; fields<S, std::string_view, int, GalleryRow, std::string_view, std::string_view,
      std::string_view, InspectorTab, Measure, SketchView, std::string_view>(&S::id, &S::version, &S::row, &S::question,
      &S::rules_a, &S::rules_b, &S::tab, &S::measure, &S::view, &S::witness_of); }
  { using S = GalleryFile; fields<S, std::string_view, std::string_view>(&S::name, &S::text); }
  { using S = Recorder; fields<S, EventLog*>(&S::events); } using footfall::Sweep;
  { using S = Attempt; fields<S, Outcome, bool>(&S::outcome, &S::finished); } using footfall::find_collisions;
  using footfall::transitional_insert; using footfall::placement_insert; using footfall::fits; using footfall::climb;
  using footfall::step_down; using footfall::descend; using footfall::check_walkable; using footfall::edge_slide;
  using footfall::find_transitional_position; using footfall::try_spot; using footfall::find_placement_position;
  using footfall::stays_in_open_field; using footfall::find_cell_list; made<Dice, std::uint64_t, std::uint64_t>();
  { using S = Face; fields<S, std::vector<Vec3>, Plane, Box>(&S::vertices, &S::plane, &S::box); }
  { using S = Solid; fields<S, const Instance*, std::vector<Face>, std::vector<Cylinder>, std::vector<Sphere>,
      Box>(&S::instance, &S::faces, &S::cylinders, &S::spheres, &S::box); }
  { using S = Ground; fields<S, float, Vec3>(&S::height, &S::normal); }
  { using S = Target; fields<S, CellId, Vec3, Vec3, float>(&S::cell, &S::from, &S::to, &S::clearance); }
  { using S = Walk; fields<S, Position, std::vector<Controls>>(&S::start, &S::ticks); }
  { using enum Oddity; in_order({fall_through, through_wall, stuck, wrong_cell, ping_pong, contact_flap,
      cell_divergence, contact_divergence, position_divergence}); }
  { using S = Played; fields<S, std::vector<Body>, Trace>(&S::bodies, &S::trace); }
  { using S = Spotted; fields<S, Oddity, std::size_t>(&S::oddity, &S::row); }
  { using S = Site; fields<S, CellId, int, int>(&S::cell, &S::instance, &S::slope); }
  { using enum Whose; in_order({both, a, b}); }
  { using S = Topic; fields<S, Oddity, Whose, Site>(&S::oddity, &S::whose, &S::place); }
  { using S = Sighting; fields<S, Topic, std::size_t>(&S::topic, &S::row); }
  { using S = Group; fields<S, std::int64_t, std::vector<std::int64_t>>(&S::sightings, &S::first_walks); }
  { using S = Tally; fields<S, std::int64_t, std::map<Topic, Group>>(&S::unplaced, &S::groups); }
  { using S = Finding; fields<S, Topic, Scenario, std::int64_t, std::int64_t, Runs>(&S::topic, &S::scenario,
      &S::sightings, &S::tick, &S::runs); }
  made<Hunt, Scenario, std::vector<Rules>, std::uint64_t>();
  { using S = WrittenFinding; fields<S, Finding, std::string, std::string, std::string>(&S::finding, &S::file,
      &S::verdict, &S::url); }
  { using S = HuntReport; fields<S, std::vector<Rules>, std::int64_t, std::int64_t, std::int64_t,
      std::vector<WrittenFinding>>(&S::sides, &S::seed, &S::walks, &S::unplaced, &S::findings); }
  { using S = Showing; fields<S, Walk, Trace>(&S::walk, &S::trace); }
  static_assert(same<Trial, std::function<std::optional<Showing> (const Walk&)>>);
  { using enum JsonDocument::Kind; in_order({null, boolean, integer, long_integer, fraction, string, array, object}); }
  made<JsonDocument::Node>(); made<JsonDocument::Node, JsonDocument::Kind, std::size_t, std::size_t>();
  { using S = JsonDocument::Member; fields<S, JsonDocument::Node, JsonDocument::Node>(&S::key, &S::value); }
  static_assert(same<JsonBuilder::Kind, JsonDocument::Kind>);
  static_assert(same<JsonBuilder::Node, JsonDocument::Node>); made<JsonBuilder, std::string, std::size_t>();
  made<JsonValue, JsonDocument>(); using footfall::read_list; using footfall::write_list;
  { using S = GalleryOrigin; fields<S, std::string, int>(&S::id, &S::version); }
  { using S = Camera; fields<S, std::string, std::vector<float>>(&S::mode, &S::pose); }
  { using S = Link; fields<S, Scenario, std::optional<GalleryOrigin>, std::vector<LandblockId>, Side,
      std::optional<Side>, std::optional<std::int64_t>, std::optional<int>, std::string, Camera,
      std::string>(&S::scenario, &S::origin, &S::place, &S::a, &S::b, &S::tick, &S::sub_step, &S::view, &S::camera,
      &S::hash); }
  { using enum LinkFault; in_order({not_a_link, cut_short, newer, too_large, damaged}); }
  static_assert(std::is_base_of_v<InputError, LinkError>); made<LinkError, LinkFault, const std::string&>();
  { using enum RowStatus; in_order({match, miss, too_close, not_checkable}); }
  { using S = SweptRow; fields<S, CellId, bool>(&S::cell, &S::arrived); }
  { using S = CheckedRow; fields<S, CellLogRow, Position, RowStatus, std::vector<CellId>, CellId, float,
      std::optional<float>, std::optional<SweptRow>, bool, std::optional<float>, bool, bool>(&S::logged, &S::position,
      &S::status, &S::holders, &S::pick, &S::margin, &S::past_portal, &S::swept, &S::matches_shifted,
      &S::past_portal_shifted, &S::after_gap, &S::flip); }
  { using S = LogCheck; fields<S, std::vector<CheckedRow>, std::vector<SkippedLine>, std::size_t, std::size_t,
      std::size_t, std::size_t, std::size_t, std::size_t, std::size_t, std::size_t>(&S::rows, &S::skipped, &S::noise,
      &S::checkable, &S::matched, &S::shiftable, &S::matched_shifted, &S::swept, &S::swept_matched, &S::misses); }
  { using S = CellChange; fields<S, std::int64_t, CellId, CellId, bool>(&S::tick, &S::from, &S::to, &S::ping_pong); }
  { using S = Motion; fields<S, float, std::vector<std::int64_t>, std::vector<std::int64_t>,
      std::vector<CellChange>>(&S::distance, &S::stalls, &S::contact_losses, &S::cell_changes); }
  { using S = RecoveredFace; fields<S, std::size_t, CellId, std::vector<Vec3>>(&S::line, &S::cell, &S::outline); }
  { using S = RecoveredHeight; fields<S, LandblockId, std::size_t, std::size_t, float>(&S::landblock, &S::column,
      &S::row, &S::height); }
  { using S = RecoveredGeometry; fields<S, std::vector<RecoveredFace>, std::vector<RecoveredHeight>>(&S::faces,
      &S::heights); }
  { using S = CellDump; fields<S, CellId, Vec3, Quaternion, std::vector<Outline>, std::vector<Outline>,
      std::vector<PortalDescription>, std::vector<CellIndex>>(&S::id, &S::position, &S::rotation, &S::collision,
      &S::drawn, &S::portals, &S::visible); }
  { using S = GfxObjDump; fields<S, std::uint32_t, Sphere, std::vector<Outline>>(&S::id, &S::bounds, &S::collision); }
  { using S = Dump; fields<S, std::string, std::variant<CellDump, GfxObjDump>>(&S::file, &S::content); }
  { using S = DerivedHull; fields<S, std::vector<Plane>, std::size_t, bool>(&S::planes, &S::inner_portals, &S::boxed); }
  { using S = ModelPlacement; fields<S, std::uint32_t, Location, float>(&S::model, &S::location, &S::scale); }
  { using S = DumpChoices; fields<S, std::optional<std::uint32_t>, std::vector<ModelPlacement>>(&S::shell,
      &S::placements); }
  { using S = DoorwayCell; fields<S, ShapeDescription, std::vector<Plane>, std::vector<PortalDescription>>(&S::shape,
      &S::hull, &S::portals); }
  { using S = DoorwayShapes; fields<S, ShapeDescription, DoorwayCell, DoorwayCell>(&S::shell, &S::vestibule, &S::room);
      }
  { using enum Source; in_order({ace, retail, patched_ace, footfall}); }
  { using enum CheckStatus; in_order({passed, differs, changed, updated, created, kept, removed, skipped, crashed,
      bad_input}); }
  { using S = PortScore; fields<S, Features, Features, bool, bool>(&S::features, &S::missed_in, &S::exact, &S::close); }
  { using S = CheckResult; fields<S, std::string, CheckStatus, std::string, std::string, std::string, std::string,
      std::optional<PortScore>>(&S::name, &S::status, &S::detail, &S::verdict, &S::url, &S::figure, &S::score); }
  made<ReportTable, std::vector<std::string>>(); static_assert(same<RowWords, std::array<std::uint32_t, 13>>);
  { using S = PresetInfo; fields<S, Preset, std::string_view, std::string_view, std::string_view>(&S::preset, &S::name,
      &S::summary, &S::checked_against); }
  { using S = SwitchValue; fields<S, std::string_view, std::string_view>(&S::name, &S::meaning); }
  { using S = SwitchInfo; fields<S, std::string_view, std::string_view, std::array<SwitchValue, 4>,
      std::array<std::string_view, 3>, std::string_view, std::string_view, std::string_view, std::size_t (*)(const
      Rules&), void (*)(Rules&, std::size_t)>(&S::name, &S::summary, &S::slots, &S::presets, &S::retail_function,
      &S::retail_address, &S::witness, &S::get, &S::set); }
  { using S = ConstantInfo; fields<S, std::string_view, std::string_view, std::string_view, float, Range, float
      Rules::*>(&S::name, &S::summary, &S::unit, &S::usual, &S::range, &S::member); }
  static_assert(same<WorldLoader, std::function<std::shared_ptr<const WorldDescription> (const std::string&)>>);
  { using S = Subject; fields<S, std::string, VerdictPart::Role>(&S::name, &S::role); }
  { using S = Figure; fields<S, std::string, std::int64_t>(&S::text, &S::tick); }
  { using S = Subjects; fields<S, Subject, Subject>(&S::a, &S::b); }
  static_assert(same<FaceList, std::vector<std::uint32_t>>);
  static_assert(same<Subtree, std::vector<NodeDescription>>); made<BoxFaces, const Box&>();
  { using S = BoxFaces; fields<S, Outline, Outline, Outline, Outline, Outline, Outline>(&S::top, &S::west, &S::south,
      &S::east, &S::north, &S::bottom); }
  { using S = Slope; fields<S, float, float, float, std::int64_t>(&S::angle, &S::heading, &S::speed, &S::ticks); }
  { using S = SlopeSpeed; fields<S, float, bool>(&S::ground_speed, &S::walkable); } using footfall::steer;
  made<Variation, Scenario, const std::string&, std::optional<Vec3>>();
  { using S = PortalView; fields<S, CellId, CellId, std::vector<Vec3>>(&S::from, &S::into, &S::outline); }
  { using S = Sight; fields<S, std::vector<CellId>, bool, std::vector<PortalView>, bool>(&S::cells, &S::outdoors,
      &S::views, &S::cut_short); }
  have<const float>(&kEpsilon, &kLandCellSize, &kLandblockSize, &kInfinity, &kUnsetLane, &kLongestReplayedMove);
  have<const float>(&kLandingZ, &kShortReach, &kSamePath, &kLongestSweptRow, &kDoorwayWall);
  static_assert(comparable<Vec3, Plane, Contact, Rules, Position, Sphere, Cylinder, Mover, Quaternion, Piece,
      NodeDescription, ShapeDescription, ObjectDescription, BuildingPortalDescription, BuildingDescription,
      PortalDescription, CellDescription, LandblockDescription, WorldDescription, Body, Controls, Input, TraceRow,
      Recording, ImportNote, Group, GalleryOrigin, Camera, CellDump, GfxObjDump, Slope>);
  static_assert(aggregates<Vec3, MapCell, Plane, Contact, PushOut, Footing, AdjustedOffset, Position, GoalSet,
      OffsetAdjusted, StageEntered, StageLeft, SurfaceTested, SlideTried, CellPicked::Candidate, CellPicked,
      SubStepSettled, SweepEnded, Sphere, Cylinder, Mover, Box, Quaternion, Piece, PieceInfo, NodeDescription,
      ShapeDescription, ObjectDescription, BuildingPortalDescription, BuildingDescription, PortalDescription,
      CellDescription, LandblockDescription, WorldDescription, Vec3Lanes, EdgeFindings, EdgeQuad, Polygon::Edge,
      Instance, TerrainPatch::Triangle, Cell, Portal, InteriorCell, BuildingPortal, Building, LandCell, Landblock,
      SweepRequest, TransitionResult, Body, Controls, Input, Scenario, TraceRow, Mismatch, SkippedLine, CaptureRecord,
      Capture, CaptureCount, Symptoms, ReplayedRecord, ReplayOptions, Replay, CellQuery, CellLogRow, CellLog, PickQuery,
      Range, HeldContact, Findings, Spot, Support, Graze, Probe, SettledPick, Setting, Answer, EveryPolygon,
      CollisionTree::Node, Recording, Side, SideRun, Runs, Comparison, ImportNote, DeadEnd, ImportedWorld, Direction,
      Divergence, VerdictPart, Verdict, SwitchEffect, Diff, Doorway, FeatureUse, Location, SketchPoint, SketchLine,
      SketchTrail, Sketch, GalleryEntry, GalleryFile, Silent, Recorder, Attempt, Face, Solid, Ground, Target, Walk,
      Played, Spotted, Site, Topic, Sighting, Group, Tally, Finding, WrittenFinding, HuntReport, Showing,
      JsonDocument::Member, GalleryOrigin, Camera, Link, SweptRow, CheckedRow, LogCheck, CellChange, Motion,
      RecoveredFace, RecoveredHeight, RecoveredGeometry, CellDump, GfxObjDump, Dump, DerivedHull, ModelPlacement,
      DumpChoices, DoorwayCell, DoorwayShapes, PortScore, CheckResult, PresetInfo, SwitchValue, SwitchInfo,
      ConstantInfo, Subject, Figure, Subjects, Slope, SlopeSpeed, PortalView, Sight>);
  have<const Vec3>(&kUp); have<Vec3 (Vec3, Vec3)>(&operator+, &operator-, &cross, &least_of, &most_of);
  have<Vec3 (Vec3)>(&operator-, &to_millimetres, &shift_into_landblock);
  have<Vec3 (Vec3, float)>(&operator*, &operator/); have<float (Vec3, Vec3)>(&dot); have<float (float)>(&squared);
  have<float (Vec3)>(&squared, &squared_xy, &length, &length_xy);
  have<bool (Vec3)>(&is_finite, &nearly_zero, &within_coordinate_limits); have<std::optional<Vec3> (Vec3)>(&unit);
  have<bool (Vec3, Vec3)>(&same_place); have<const int>(&kCellsPerSide, &kMapCells);
  have<const CellIndex>(&kFirstInterior, &kLastInterior, &kOutside); have<LandblockId (CellId)>(&landblock_of);
  have<CellIndex (CellId)>(&index_of); have<CellId (LandblockId, CellIndex)>(&cell_id);
  have<int (CellId)>(&block_x, &block_y); have<bool (CellId)>(&is_interior, &is_land_cell, &names_a_cell);
  have<bool (MapCell)>(&on_map, &splits_northeast); have<MapCell (CellId)>(&map_cell_of);
  have<CellId (MapCell)>(&land_cell_id); have<Vec3 (CellId, CellId)>(&block_offset);
  have<Vec3 (Vec3, CellId, CellId)>(&rebased); have<std::string (std::uint32_t, int)>(&hex_text);
  have<std::optional<std::uint32_t> (std::string_view)>(&parse_hex); have<float (const Plane&, Vec3)>(&distance);
  have<Plane (std::span<const Vec3>)>(&make_plane); have<std::string_view (Outcome)>(&outcome_name);
  have<AdjustedOffset (Vec3, const Footing&, const Rules&)>(&adjust_offset);
  have<Vec3 (const Position&, const Position&)>(&offset_between, &displacement); have<int (float)>(&floor_to_int);
  have<float (float, float)>(&Dice::between); have<float (float, float)>(&wrapped);
  have<std::optional<Position> (const Position&)>(&adjust_to_outside);
  have<std::optional<Position> (LandblockId, Vec3)>(&settle_in_landblock);
  have<bool (const Sphere&, const Sphere&)>(&meets); have<std::span<const Sphere> () const>(&Mover::spheres);
  have<std::span<const Sphere> () const>(&Path::spheres); have<const Sphere&() const>(&Mover::foot);
  have<const Sphere&() const>(&Mover::head); have<bool () const>(&Mover::has_head);
  have<bool () const>(&NodeDescription::is_leaf); have<bool () const>(&TerrainPatch::has_water);
  have<bool () const>(&Symptoms::any); have<bool () const>(&CellSet::has_vacancies);
  have<bool () const>(&PolygonList::empty); have<bool () const>(&CollisionTree::Node::is_leaf);
  have<bool () const>(&Run::finished); have<bool () const>(&SwitchEffect::is_cause);
  have<bool () const>(&JsonValue::is_null); have<bool () const>(&JsonValue::is_number);
  have<bool () const>(&JsonValue::is_string); have<bool () const>(&JsonValue::is_array);
  have<bool () const>(&JsonValue::is_object); have<bool () const>(&JsonValue::boolean);
  have<bool () const>(&CheckedRow::swept_matches); have<bool () const>(&CheckedRow::misses);
  have<void (Vec3)>(&Box::grow); have<void (Vec3)>(&Path::nudge); have<void (Vec3)>(&SweepState::set_collision_normal);
  have<void (const Box&)>(&Box::grow); have<Box (float) const>(&Box::padded); have<bool (Vec3) const>(&Box::holds);
  have<bool (Vec3) const>(&PackedHull::contains); have<bool (Vec3) const>(&Cell::contains);
  have<std::array<Vec3, 8> () const>(&Box::corners); have<const Box>(&kEverywhere, &kNowhere);
  have<Box (const Sphere&)>(&box_of); have<float (const Box&)>(&largest_coordinate);
  static_assert(complete<Lanes, LaneMask, BoxQuad, PlaneQuad, JsonWriter, Sentence, ShapeBuilder>);
  have<const Lanes>(&kUnsetLanes); have<Lanes (Lanes, Lanes)>(&least_of, &most_of);
  have<unsigned int (LaneMask)>(&lane_bits); have<void (std::size_t, const Box&)>(&BoxQuad::set);
  have<unsigned int (const Box&) const>(&BoxQuad::overlaps);
  have<unsigned int (const Sphere&) const>(&BoxQuad::reached_by);
  have<void (std::size_t, const Plane&)>(&PlaneQuad::set); have<Lanes (Vec3) const>(&PlaneQuad::distances);
  have<bool (const Sphere&) const>(&PackedHull::touches); have<bool (const Sphere&) const>(&InteriorCell::touches);
  have<bool (const Sphere&) const>(&PolygonList::is_near);
  have<bool (const Sphere&) const>(&CollisionTree::center_in_solid);
  have<bool (const Sphere&) const>(&CollisionTree::may_touch); have<Vec3 () const>(&Frame::origin);
  have<Vec3 () const>(&Frame::inner_up); have<Vec3 () const>(&Findings::ground_normal);
  have<Vec3 () const>(&Location::facing); have<Vec3 () const>(&JsonValue::vec3);
  have<Quaternion () const>(&Frame::rotation); have<Vec3 (Vec3) const>(&Frame::rotate_out);
  have<Vec3 (Vec3) const>(&Frame::rotate_in); have<Vec3 (Vec3) const>(&Frame::to_outer);
  have<Vec3 (Vec3) const>(&Frame::to_inner); have<std::span<const PieceInfo> ()>(&piece_table);
  have<const PieceInfo&(PieceKind)>(&piece_info); have<void (std::size_t, Vec3)>(&Vec3Lanes::set);
  have<Vec3Lanes (Vec3, const Vec3Lanes&)>(&operator-); have<Lanes (const Vec3Lanes&, const Vec3Lanes&)>(&dot);
  have<const unsigned int>(&EdgeQuad::kAll); have<EdgeFindings (Vec3, float) const>(&EdgeQuad::find);
  have<bool (const Polygon&, const Sphere&)>(&reaches_plane, &hits_sphere);
  have<bool (const Polygon&, Vec3, float, Vec3, Corners)>(&is_over);
  have<std::optional<Vec3> (const Polygon&, Vec3, Vec3)>(&find_crossed_edge); have<Box () const>(&Instance::reach);
  have<const std::array<TerrainPatch::Triangle, 2>&() const>(&TerrainPatch::triangles);
  have<int (Vec3) const>(&TerrainPatch::triangle_under); have<bool (Vec3, Vec3) const>(&TerrainPatch::encloses);
  have<bool (float) const>(&TerrainPatch::is_far_below); have<bool (float) const>(&Range::holds);
  have<float (Vec3) const>(&TerrainPatch::water_depth); have<const InteriorCell*() const>(&Cell::as_interior);
  have<const LandCell*() const>(&Cell::as_land); have<bool (CellId) const>(&InteriorCell::sees);
  have<bool (CellId) const>(&CellSet::has); have<bool (std::span<const Sphere>) const>(&InteriorCell::touches_any);
  have<const std::vector<Landblock>&() const>(&World::landblocks);
  have<const std::deque<Instance>&() const>(&World::instances);
  have<const std::deque<Building>&() const>(&World::buildings);
  have<const Landblock*(LandblockId) const>(&World::landblock); have<const Cell*(CellId) const>(&World::cell);
  have<const InteriorCell*(CellId) const>(&World::interior_cell);
  have<const LandCell*(MapCell) const>(&World::land_cell); have<std::size_t () const>(&World::most_slots);
  have<std::size_t () const>(&CellSet::size); have<std::size_t () const>(&Topic::side);
  have<std::size_t () const>(&JsonDocument::Node::size); have<std::size_t () const>(&JsonBuilder::least_bytes);
  have<std::size_t () const>(&JsonValue::size); have<Resolver&(Resolver&&)>(&Resolver::operator=);
  have<TransitionResult (const SweepRequest&, EventLog*)>(&Resolver::sweep);
  have<TransitionResult (const Position&, EventLog*)>(&Resolver::place);
  have<CellId (const Position&, EventLog*)>(&Resolver::pick_cell); have<const World&() const>(&Resolver::world);
  have<const World&() const>(&Hunt::world); have<const Rules&() const>(&Resolver::rules);
  have<const Mover&() const>(&Resolver::mover);
  have<std::optional<Body> (Resolver&, const Position&, EventLog*)>(&enter_world);
  have<void (Resolver&, Body&, const Controls&, float, EventLog*)>(&update_object);
  have<std::int64_t () const>(&Scenario::total_ticks); have<std::int64_t () const>(&Run::tick);
  have<void (const Mover&, const std::string&)>(&validate_mover); have<void (const Scenario&)>(&validate_scenario);
  have<TraceRow (std::int64_t, const Body&)>(&trace_row);
  have<std::optional<Mismatch> (const TraceRow*, const TraceRow*)>(&first_mismatch);
  have<std::optional<Mismatch> (const Trace&, const Trace&)>(&first_mismatch);
  have<std::string (const Mismatch&)>(&mismatch_text); have<std::string_view (Measure)>(&measure_name);
  have<std::optional<float> (Measure, const Scenario&, const Trace&, const Trace&)>(&measure_run);
  have<void (const WorldDescription&)>(&validate_world, &validate_pieces);
  have<std::vector<std::string> (const WorldDescription&)>(&world_warnings);
  have<std::shared_ptr<const World> (const WorldDescription&, Registration)>(&build_world);
  have<void (std::string_view, const std::function<void (std::string_view, std::size_t)>&)>(&for_each_line);
  have<std::vector<std::string_view> (std::string_view, std::string_view)>(&split_words);
  have<std::string_view (std::string_view&, std::string_view)>(&take_field);
  have<std::optional<Vec3> (std::string_view)>(&parse_point);
  have<std::string (std::size_t, const std::string&)>(&counted); have<const std::size_t>(&PolygonList::kFewPolygons);
  have<const std::size_t>(&SlabIndex::kMostBoxes); have<const std::size_t>(&TouchFinder::kMostPolygons);
  have<const std::size_t>(&kMostCaptureRecords, &kMostSkippedLines, &kLongestCaptureLine, &kMostLogRows, &kFeatureCount,
      &kMostRecoveredPolygons);
  have<const std::size_t>(&kMostCellCorners, &kMostDumpBytes, &kMostHullPlanes, &kMostViews);
  have<void (std::string_view, std::size_t)>(&CaptureCount::add);
  have<Capture (std::string_view, const std::string&, const ReportProgress&)>(&read_capture);
  have<CaptureRecord (CaptureRecord, Vec3)>(&in_landblock_frames); have<std::size_t (Agreement) const>(&Replay::count);
  have<std::size_t (bool Symptoms::*) const>(&Replay::count);
  have<std::vector<std::size_t> () const>(&Replay::gravest_first);
  have<Replay (const Capture&, const std::shared_ptr<const World>&, const ReplayOptions&, const
      ReportProgress&)>(&replay_capture);
  have<EventLog (const CaptureRecord&, const std::shared_ptr<const World>&, const ReplayOptions&)>(&inspect_record);
  have<Scenario (const CaptureRecord&, const ReplayOptions&, std::int64_t)>(&record_scenario);
  have<void ()>(&CellSet::clear); have<void ()>(&HeldContact::drop); have<void ()>(&Path::leave_all_cells);
  have<void ()>(&Path::accept_trial); have<void ()>(&Path::save); have<void ()>(&Path::restore);
  have<void ()>(&JsonBuilder::begin_array); have<void ()>(&JsonBuilder::end_array);
  have<void ()>(&JsonBuilder::begin_object); have<void ()>(&JsonBuilder::end_object);
  have<const Cell*(std::size_t) const>(&CellSet::operator[]); have<void (const Cell&)>(&CellSet::add);
  have<void (const Cell&)>(&Path::enter); have<void (CellIndex)>(&CellSet::add_blank);
  have<bool (const CellQuery&, CellSet&)>(&find_transit_cells); have<void (const Cell&, CellSet&)>(&prune_unseen);
  have<CellLog (std::string_view, const std::string&)>(&read_cell_log);
  have<const Cell*(const PickQuery&, const CellSet&, CellPick)>(&pick_cell);
  have<const std::string&() const>(&InputError::file); have<const std::string&() const>(&InputError::place);
  have<const std::string&() const>(&InputError::cause); have<const std::string&() const>(&ByteSource::name);
  have<const std::string&() const>(&JsonDocument::file); have<const std::string&() const>(&JsonValue::string);
  have<const std::string&() const>(&JsonValue::file); have<const std::string&() const>(&JsonWriter::text);
  have<std::string (std::string_view)>(&in_quotes, &lower_case, &json_string, &link_fragment, &link_bytes,
      &markdown_text);
  have<std::string (std::string, const std::string&)>(&decode_text);
  have<std::string (float)>(&number_text, &length_text); have<std::optional<float> (std::string_view)>(&parse_number);
  have<std::string_view (std::string_view)>(&trimmed); have<Place (std::string_view) const>(&Place::operator/);
  have<Place (std::size_t) const>(&Place::operator[]); have<std::string () const>(&Place::path);
  have<std::string () const>(&Verdict::text); have<std::string () const>(&JsonBuilder::place);
  have<std::string () const>(&JsonValue::text); have<std::string () const>(&JsonValue::place);
  have<std::string () const>(&ReportTable::text); have<void (const std::string&) const>(&Place::fail);
  have<void (const std::string&) const>(&JsonValue::fail); have<void (float, Range, const Place&)>(&check_range);
  have<void (Vec3, const Place&)>(&check_point); have<void (const Plane&, CellId, bool)>(&HeldContact::set);
  have<void (const Contact&)>(&HeldContact::set); have<std::optional<Contact> () const>(&HeldContact::if_valid);
  have<void (Vec3, Normals)>(&Findings::set_collision_normal);
  have<void (Vec3, Normals)>(&Findings::set_sliding_normal); have<const Spot&() const>(&Path::accepted);
  have<const Spot&() const>(&Path::trial); have<CellId () const>(&Path::trial_id);
  have<Vec3 (std::size_t) const>(&Path::center); have<Vec3 (std::size_t) const>(&Path::accepted_center);
  have<Vec3 (std::size_t) const>(&Path::travel); have<void (const Spot&)>(&Path::set_trial);
  have<float () const>(&SweepState::radius); have<float () const>(&SweepState::least_slope);
  have<float () const>(&JsonValue::number); have<float (float) const>(&SweepState::reach);
  have<const Answer>(&kBlocked); have<Question (const SweepState&)>(&question_for_tree, &question_for_round_shape);
  have<Answer (SweepState&, Vec3)>(&begin_landing, &bump_head); have<bool (const Probe&, float)>(&overruns);
  have<Sphere (const Instance&, const Position&, const Sphere&)>(&in_shape_space);
  have<Vec3 (const Instance&, Vec3, CellId)>(&in_landblock); have<Corners (const Rules&)>(&corners_rule);
  have<std::optional<Outcome> (SweepState&, Vec3, Vec3)>(&slide_along_crease);
  have<Outcome (SweepState&, Vec3&, std::size_t)>(&slide_sphere);
  have<Answer (SweepState&, const Instance&)>(&test_tree, &push_clear_of_tree);
  have<Answer (SweepState&, const Instance&, const Sphere&)>(&test_sphere);
  have<Answer (SweepState&, const Instance&, const Cylinder&)>(&test_cylinder);
  have<bool (const Probe&)>(&solid_counts); have<Outcome (SweepState&, const Contact&, float)>(&validate_walkable);
  have<Answer (SweepState&, const LandCell&)>(&test_terrain); have<Box (const Polygon&)>(&touch_bounds);
  have<Sphere (const Sphere&)>(&with_slack); have<bool (const Polygon&) const>(&EveryPolygon::operator());
  have<std::span<const Polygon*const> () const>(&PolygonList::all);
  have<std::uint32_t (const Sphere&) const>(&SlabIndex::near);
  have<const CollisionTree::Node&() const>(&CollisionTree::root); have<const Box&() const>(&CollisionTree::reach);
  have<const Sphere>(&kBoundless); have<std::shared_ptr<const World> (const Scenario&)>(&build_world);
  have<void (EventLog*)>(&Run::advance); have<const Body&() const>(&Run::body); have<TraceRow () const>(&Run::row);
  have<void (std::int64_t, const Body&)>(&Run::resume);
  have<Trace (const Scenario&, std::shared_ptr<const World>)>(&run_scenario);
  have<Trace (const Scenario&)>(&run_scenario);
  have<EventLog (const Scenario&, std::shared_ptr<const World>, std::int64_t)>(&inspect_tick);
  have<Side (std::string, Trace, const Rules&)>(&recorded_side);
  have<std::string (const Side&)>(&side_name, &checked_against);
  have<const std::shared_ptr<const World>&(const Rules&)>(&Worlds::under);
  have<Scenario (Scenario, const Rules&)>(&with_rules);
  have<SideRun (const Scenario&, const Side&, Worlds&, const RunProgress&)>(&run_side);
  have<Runs (const Scenario&, const Side&, const std::optional<Side>&)>(&run_sides);
  have<float (const TraceRow&, const TraceRow&)>(&gap_between, &level_gap_between);
  have<Comparison (const Trace&, const Trace&)>(&compare_traces); have<std::string (const Runs&)>(&traces_hash);
  have<std::string (const Trace&)>(&trace_hash, &write_trace); have<Vec3 (float)>(&compass_direction);
  have<std::uint64_t () const>(&ByteSource::size); have<std::uint64_t () const>(&ByteSource::bytes_read);
  have<std::uint64_t () const>(&GameData::bytes_read); have<void (std::uint64_t, std::span<char>)>(&ByteSource::read);
  have<std::string_view (ImportNote::Kind)>(&note_kind_name); have<void (std::string)>(&ImportedWorld::derived);
  have<void (std::string)>(&ImportedWorld::missing); have<void (std::string)>(&ImportedWorld::warn);
  have<bool (std::span<const Vec3>)>(&has_area);
  have<void (ImportedWorld&, const std::string&, const ShapeDescription&)>(&add_shape);
  have<void (ImportedWorld&, LandblockDescription&)>(&mend_links);
  have<void (const ImportedWorld&, const std::string&)>(&validate_import);
  have<std::string (const std::vector<std::uint32_t>&, int)>(&id_list);
  have<const std::string_view>(&kCellFileName, &kPortalFileName, &kHuntFormat, &kProvenanceFile, &kScenarioFormat,
      &kWorldFormat);
  have<GameData (std::span<const std::shared_ptr<ByteSource>>, const std::string&)>(&GameData::open);
  have<bool (LandblockId)>(&GameData::has_landblock);
  have<std::vector<LandblockId> (LandblockId, std::int64_t)>(&GameData::landblocks_around);
  have<ImportedWorld (std::vector<LandblockId>, const ReportProgress&)>(&GameData::import_landblocks);
  have<std::optional<Mover> ()>(&GameData::human); have<Direction (double)>(&direction_at);
  have<double (double, double)>(&degrees_of);
  have<std::optional<Divergence> (const Scenario&, const Runs&)>(&first_divergence);
  have<std::string_view (DivergedIn)>(&part_name, &explaining_view);
  have<Verdict (const Scenario&, const Runs&)>(&make_verdict); have<std::string_view (VerdictKind)>(&kind_name);
  have<std::string_view (VerdictChart)>(&chart_name);
  have<std::vector<SwitchEffect> (const Scenario&, const Runs&)>(&which_switch);
  have<std::vector<SwitchEffect> (const Scenario&, const Runs&, const SwitchProgress&)>(&which_switch);
  have<std::optional<Rules> (const Scenario&, const SideRun&, Worlds&)>(&rules_behind);
  have<Diff (const Scenario&, const Runs&)>(&make_diff);
  have<std::string (const Diff&, const Runs&)>(&diff_text, &diff_json);
  have<std::vector<CellId> (const World&, const Position&)>(&cells_holding);
  have<float (const InteriorCell&, Vec3)>(&depth_in_hull);
  have<std::optional<Doorway> (const World&, CellId, CellId, const Position&)>(&find_doorway);
  have<std::optional<float> (const World&, CellId, CellId, const Position&)>(&distance_past_portal);
  have<bool (const WorldDescription&)>(&has_pieces); have<WorldDescription (WorldDescription)>(&expand_pieces);
  have<std::string_view (Feature)>(&feature_name); have<std::string (const Features&)>(&features_text);
  have<FeatureUse (const Scenario&, std::int64_t)>(&features_used); have<FileKind (std::string_view)>(&kind_of_text);
  have<Location (std::string_view, const std::string&)>(&parse_location);
  have<Position (const Location&, const World&, const std::string&)>(&locate);
  have<std::string (const Position&, Quaternion)>(&teleloc_text);
  have<std::optional<std::string> (const Position&)>(&map_coordinates_text);
  have<Scenario (const World&)>(&first_walk);
  have<Scenario (const Location&, const World&, const std::string&)>(&walk_from);
  have<Sketch (const World&, const Trace&, const Trace&, SketchView)>(&sketch_runs);
  have<std::span<const GalleryEntry> ()>(&gallery_versions);
  have<std::vector<const GalleryEntry*> ()>(&gallery_entries);
  have<const GalleryEntry*(std::string_view, int)>(&find_gallery_entry);
  have<const GalleryEntry*(std::string_view)>(&find_gallery_entry, &find_witness);
  have<Scenario (const GalleryEntry&)>(&gallery_scenario); have<std::string (const GalleryEntry&)>(&gallery_file_name);
  have<std::string_view (GalleryRow)>(&row_title); have<std::string_view (InspectorTab)>(&tab_name);
  have<std::span<const GalleryFile> ()>(&gallery_files); have<const Cell*(const SweepState&)>(&home_cell);
  have<bool (const SweepState&, const Building&)>(&touches_a_way_in);
  have<bool (const SweepState&, const Cell&)>(&is_alone_in_field);
  have<void (SweepState&, const Cell&)>(&fill_with_field); have<bool (SweepState&, const Cell&)>(&fill_cell_set);
  have<void (SweepState&)>(&build_cell_array); have<CellPicked (const SweepState&, const Cell*)>(&describe_pick);
  have<std::size_t (std::size_t)>(&Dice::below); have<bool (std::size_t)>(&Dice::one_in);
  have<std::vector<Solid> (const World&)>(&survey_solids); have<Box (const Box&, float)>(&widened);
  have<Box (const Box&, Vec3)>(&moved); have<bool (const Box&, const Box&)>(&overlap);
  have<Vec3 (CellId, const Position&)>(&seen_from); have<Box (CellId, const Trace&)>(&path_box);
  have<std::vector<const Solid*> (const std::vector<Solid>&, CellId, const Box&)>(&solids_in);
  have<std::optional<Ground> (const World&, const Position&)>(&terrain_at);
  have<std::vector<std::vector<Target>> (const World&, const std::vector<Solid>&)>(&find_targets);
  have<std::optional<Walk> (const World&, const Target&, float, Dice&)>(&plan_walk);
  have<std::vector<Input> (const Walk&)>(&inputs_of); have<Controls (int)>(&compass_move);
  have<std::string_view (Oddity)>(&oddity_name, &oddity_title); have<bool (Oddity)>(&is_divergence);
  have<Played (Resolver&, const Walk&, float)>(&play);
  have<std::vector<Spotted> (Resolver&, std::span<const Solid*const>, const Walk&, const Played&,
      float)>(&spot_oddities);
  have<std::optional<Spotted> (const Trace&, const Trace&)>(&spot_divergence);
  have<std::strong_ordering (const Site&) const>(&Site::operator<=>);
  have<Site (const World&, const std::vector<const Solid*>&, const Position&)>(&place_of);
  have<std::string (const World&, const Site&)>(&place_text);
  have<std::strong_ordering (const Topic&) const>(&Topic::operator<=>); have<void (const Tally&)>(&Tally::add);
  have<Tally (std::int64_t, std::int64_t) const>(&Hunt::take_walks);
  have<Finding (const Topic&, const Group&) const>(&Hunt::shrink);
  have<std::string (const HuntReport&)>(&hunt_text, &hunt_json, &hunt_markdown);
  have<Showing (Showing, const Trial&)>(&shrink_walk); have<JsonDocument::Kind () const>(&JsonDocument::Node::kind);
  have<std::uint32_t () const>(&JsonDocument::Node::word);
  have<const JsonDocument::Node&() const>(&JsonDocument::root);
  have<const JsonDocument::Node&(const JsonDocument::Node&, std::size_t) const>(&JsonDocument::item);
  have<const JsonDocument::Member&(const JsonDocument::Node&, std::size_t) const>(&JsonDocument::member);
  have<const JsonDocument::Node*(const JsonDocument::Node&, std::string_view) const>(&JsonDocument::find);
  have<std::string_view (const JsonDocument::Member&) const>(&JsonDocument::key);
  have<const std::string&(const JsonDocument::Node&) const>(&JsonDocument::string);
  have<std::string_view (const JsonDocument::Node&) const>(&JsonDocument::digits);
  have<std::string (const JsonDocument::Node&) const>(&JsonDocument::place);
  have<void (JsonBuilder::Node)>(&JsonBuilder::add); have<void (std::string_view)>(&JsonBuilder::add_long_integer);
  have<void (std::string_view)>(&JsonBuilder::add_string); have<void (std::string_view)>(&JsonBuilder::key);
  have<void (const JsonDocument&, const JsonBuilder::Node&)>(&JsonBuilder::add_copy);
  have<JsonDocument () &&>(&JsonBuilder::finish);
  have<JsonDocument (std::string_view, const std::string&, std::size_t)>(&parse_json);
  have<void (const JsonDocument&, const JsonDocument::Node&, std::string&)>(&write_json);
  have<JsonValue (std::string_view, const std::string&, std::size_t)>(&JsonValue::parse);
  have<std::int64_t (std::int64_t, std::int64_t) const>(&JsonValue::integer);
  have<std::uint32_t (int) const>(&JsonValue::hex); have<Plane () const>(&JsonValue::plane);
  have<void (std::size_t) const>(&JsonValue::require_size); have<JsonValue (std::size_t) const>(&JsonValue::item);
  have<std::vector<JsonValue> () const>(&JsonValue::items);
  have<std::vector<JsonValue> (std::size_t) const>(&JsonValue::items);
  have<std::vector<std::pair<std::string, JsonValue>> () const>(&JsonValue::members);
  have<JsonValue (std::string_view) const>(&JsonValue::operator[]);
  have<std::optional<JsonValue> (std::string_view) const>(&JsonValue::find);
  have<std::vector<JsonValue> (std::string_view) const>(&JsonValue::list);
  have<void (std::initializer_list<std::string_view>) const>(&JsonValue::allow_only);
  have<void (JsonBuilder&) const>(&JsonValue::copy_to); have<JsonWriter&()>(&JsonWriter::begin_object);
  have<JsonWriter&()>(&JsonWriter::end_object); have<JsonWriter&()>(&JsonWriter::begin_array);
  have<JsonWriter&()>(&JsonWriter::end_array); have<JsonWriter&()>(&JsonWriter::null);
  have<JsonWriter&()>(&JsonWriter::line_break); have<JsonWriter&(std::string_view)>(&JsonWriter::key);
  have<JsonWriter&(std::string_view)>(&JsonWriter::string); have<JsonWriter&(std::string_view)>(&JsonWriter::raw);
  have<JsonWriter&(bool)>(&JsonWriter::boolean); have<JsonWriter&(std::int64_t)>(&JsonWriter::integer);
  have<JsonWriter&(float)>(&JsonWriter::number); have<JsonWriter&(std::uint32_t, int)>(&JsonWriter::hex);
  have<JsonWriter&(Vec3)>(&JsonWriter::vec3); have<JsonWriter&(const Plane&)>(&JsonWriter::plane);
  have<float (const JsonValue&, std::string_view, float)>(&read_number_or);
  have<bool (const JsonValue&, std::string_view, bool)>(&read_flag_or); have<Sphere (const JsonValue&)>(&read_sphere);
  have<void (JsonWriter&, const Sphere&)>(&write_sphere);
  have<void (const JsonValue&, std::string_view)>(&require_format);
  have<std::string (const JsonValue&, const JsonValue&)>(&make_patch);
  have<std::string (const JsonValue&, const JsonValue&, std::size_t)>(&apply_patch);
  have<JsonValue (const JsonValue&, const JsonValue&, std::size_t)>(&patched);
  have<Link (const Scenario&, const Runs&)>(&make_link); have<void (Link&, WorldDescription)>(&fill_place);
  have<LinkFault () const>(&LinkError::fault); have<std::string_view (LinkFault)>(&fault_name);
  have<std::string (const Link&)>(&write_link_payload); have<Link (std::string_view)>(&read_link_payload);
  have<Link (std::string_view, std::size_t)>(&read_link_payload); have<bool (std::string_view)>(&looks_like_link);
  have<void (JsonWriter&, const Link&)>(&write_link_scenario);
  have<void (const JsonValue&, Link&, std::size_t)>(&read_link_scenario);
  have<void (JsonWriter&, const Side&)>(&write_link_side); have<Side (const JsonValue&)>(&read_link_side);
  have<std::optional<int> () const>(&LogCheck::skew);
  have<LogCheck (const CellLog&, const std::shared_ptr<const World>&, const Rules&, const
      ReportProgress&)>(&check_cell_log);
  have<Scenario (const LogCheck&, std::size_t)>(&log_scenario);
  have<std::string (const LogCheck&)>(&skew_text, &log_text, &log_json);
  have<void (JsonWriter&, const LogCheck&)>(&write_log_counts);
  have<void (JsonWriter&, const CheckedRow&)>(&write_checked_row);
  have<std::string (std::string_view, std::string_view)>(&markdown_link);
  have<std::string (const Scenario&, const Runs&, std::string_view)>(&review_markdown);
  have<const std::int64_t>(&kPingPongTicks); have<float (const Trace&, std::int64_t, float)>(&ground_speed);
  have<float (const Trace&, std::int64_t)>(&ground_covered);
  have<bool (const TraceRow&, const TraceRow&, const Controls&, float)>(&is_stall);
  have<Motion (const Scenario&, const Trace&)>(&measure_motion);
  have<Scenario (const Scenario&, const Runs&)>(&with_nearby_world);
  have<RecoveredGeometry (const Capture&, const World&)>(&recover_geometry);
  have<void (ImportedWorld&, const RecoveredGeometry&)>(&add_recovered);
  have<void (std::size_t, const std::string&)>(&check_dump_size);
  have<Dump (std::string_view, const std::string&)>(&read_dump);
  have<DerivedHull (const CellDump&, const std::string&)>(&derive_hull);
  have<ImportedWorld (std::span<const Dump>, const DumpChoices&)>(&world_from_dumps);
  have<ShapeDescription (std::span<const Outline>)>(&shape_of);
  have<Vec3 (CellId, Vec3, std::optional<Vec3>)>(&shift_into_cell);
  have<Vec3 (CellId, Vec3, const World&)>(&shift_into_cell); have<Plane (const Plane&, Vec3)>(&shifted);
  have<Range (PieceKind)>(&piece_size_range); have<Range (const Piece&)>(&door_range);
  have<bool (const Piece&)>(&overhangs_its_land_cell); have<Piece (const JsonValue&)>(&read_piece);
  have<void (JsonWriter&, const Piece&)>(&write_piece); have<Frame (const Piece&)>(&piece_frame);
  have<Box (const Piece&)>(&piece_box); have<ShapeDescription (const Piece&)>(&solid_shape);
  have<DoorwayShapes (const Piece&)>(&doorway_shapes);
  have<PlacementError (const Scenario&, Resolver&)>(&explain_placement_failure);
  have<std::optional<Source> (std::string_view, const std::string&, std::string_view)>(&listed_source);
  have<std::string (Source, std::string_view)>(&provenance_line);
  have<std::optional<Source> (std::string_view)>(&marked_source); have<bool (const Trace&)>(&is_known_ace_trace);
  have<std::optional<std::string> (std::optional<Source>, const Trace&, const Rules&)>(&reason_to_keep);
  have<std::vector<const Cell*> (const World&, const Instance&, Registration, CellSet&)>(&calc_cross_cells_static);
  have<std::string_view (Agreement)>(&agreement_name); have<std::string_view (Cause)>(&cause_name, &cause_text);
  have<std::string (const Replay&)>(&replay_summary, &replay_text, &replay_json);
  have<void (JsonWriter&, const ReplayedRecord&)>(&write_replayed_record);
  have<std::string_view (CheckStatus)>(&status_name); have<bool (CheckStatus)>(&is_failure);
  have<std::string (const std::vector<CheckResult>&)>(&summary_text, &junit_report, &markdown_report, &html_report,
      &score_table);
  have<std::string_view ()>(&report_page); have<std::string (const Scenario&, const Runs&)>(&figure_json);
  have<void (std::vector<std::string>)>(&ReportTable::add); have<std::string (Vec3)>(&point_text);
  have<std::string (std::span<const SkippedLine>)>(&skipped_text);
  have<void (JsonWriter&, std::span<const SkippedLine>)>(&write_skipped);
  have<void (JsonWriter&, std::string_view, std::size_t)>(&write_count); have<RowWords (const TraceRow&)>(&row_words);
  have<std::optional<TraceRow> (const RowWords&)>(&row_from_words);
  have<std::span<const SwitchValue> () const>(&SwitchInfo::values);
  have<std::span<const PresetInfo> ()>(&preset_table); have<std::span<const SwitchInfo> ()>(&switch_table);
  have<std::span<const ConstantInfo> ()>(&constant_table); have<std::string ()>(&write_rule_table);
  have<Preset (std::string_view)>(&parse_preset); have<std::string_view (Preset)>(&preset_name);
  have<std::string (const Rules&, std::string_view)>(&rule_value);
  have<void (Rules&, std::string_view, std::string_view)>(&set_rule);
  have<std::vector<std::string_view> (const Rules&, const Rules&)>(&differing_rules);
  have<Rules (std::string_view)>(&parse_rules); have<std::string (const Rules&)>(&rules_text);
  have<Scenario (std::string_view, const std::string&, const WorldLoader&)>(&read_scenario);
  have<Scenario (const JsonValue&, const WorldLoader&)>(&read_scenario);
  have<std::string (const Scenario&)>(&write_scenario); have<void (JsonWriter&, const Scenario&)>(&write_scenario);
  have<Rules (const JsonValue&)>(&read_rules); have<void (JsonWriter&, const Rules&)>(&write_rules);
  have<Mover (const JsonValue&)>(&read_mover); have<void (JsonWriter&, const Mover&)>(&write_mover);
  have<Figure (std::int64_t)>(&tick_figure); have<Sentence&(std::string_view)>(&Sentence::operator<<);
  have<Sentence&(const Subject&)>(&Sentence::operator<<); have<Sentence&(const Figure&)>(&Sentence::operator<<);
  have<const std::vector<VerdictPart>&() const>(&Sentence::parts);
  have<Subjects (const Side&, const Side&)>(&name_sides); have<Subject (const Side&)>(&name_only_side);
  have<std::vector<Outline> () const>(&BoxFaces::all); have<Outline (Outline)>(&flipped);
  have<Subtree (FaceList)>(&open_leaf, &solid_leaf);
  have<Subtree (const Plane&, const Subtree&, const Subtree&)>(&split);
  have<Subtree (const std::vector<Outline>&, FaceList)>(&convex_solid);
  have<FaceList (const std::vector<Outline>&)>(&ShapeBuilder::add);
  have<ShapeDescription (Subtree) const>(&ShapeBuilder::finish);
  have<ShapeDescription (const JsonValue&)>(&read_shape);
  have<void (JsonWriter&, const ShapeDescription&)>(&write_shape); have<const Range>(&kSlopeAngle, &kSlopeHeading);
  have<Scenario (const Slope&, Scenario)>(&slope_scenario); have<std::optional<Slope> (const Scenario&)>(&slope_of);
  have<SlopeSpeed (const Slope&, const Scenario&)>(&measure_slope);
  have<OffsetAdjusted (Vec3, const Footing&, const Rules&)>(&describe_steering);
  have<void (SweepState&, Vec3)>(&set_out); have<Trace (std::string_view, const std::string&)>(&read_trace);
  have<std::string (const TraceRow&)>(&write_trace_row);
  have<std::string (std::int64_t, const EventLog&)>(&write_sub_steps);
  have<std::vector<std::string> ()>(&parameter_names); have<Scenario (float) const>(&Variation::at);
  have<Rules (Rules, float) const>(&Variation::rules_at); have<Vec3 (Vec3, const Rules&)>(&capped);
  have<Vec3 (Body&, float, const Rules&)>(&integrate); have<Vec3 (Vec3, Vec3, const Rules&)>(&bounced);
  have<std::vector<CellId> (const World&, CellId)>(&stab_list);
  have<Sight (const World&, const Position&, std::span<const Vec3>)>(&look_from);
  have<std::string (float, int)>(&fixed_text);
  have<std::string (std::int64_t, std::string_view)>(&count_text, &spelled_count);
  have<std::string (std::int64_t)>(&times_text); have<std::string (CellId)>(&short_cell_text);
  have<WorldDescription (std::string_view, const std::string&)>(&read_world);
  have<WorldDescription (const JsonValue&)>(&read_world); have<std::string (const WorldDescription&)>(&write_world);
  have<void (JsonWriter&, const WorldDescription&)>(&write_world);
}
}  // namespace footfall

namespace footfall::dat {
void use_names() {
  { using S = Pose; fields<S, Vec3, Quaternion>(&S::origin, &S::rotation); }
  made<RecordReader, std::string, std::string, std::string>();
  { using enum ArchiveKind; in_order({cell, portal, other}); }
  made<Archive, std::shared_ptr<ByteSource>, dat::ArchiveKind>();
  { using S = PlacedModel; fields<S, std::uint32_t, dat::Pose, float>(&S::model, &S::pose, &S::scale); }
  { using S = TerrainCorner; fields<S, bool, std::uint8_t, std::uint8_t, std::uint8_t>(&S::road, &S::type,
      &S::scenery_slot, &S::height); }
  { using S = TerrainRecord; fields<S, bool, CornerGrid<dat::TerrainCorner>>(&S::has_info, &S::corners); }
  { using S = BuildingRecord; fields<S, dat::PlacedModel, std::vector<BuildingPortalDescription>>(&S::shell,
      &S::portals); }
  { using S = LandblockInfo; fields<S, std::uint32_t, std::vector<PlacedModel>,
      std::vector<BuildingRecord>>(&S::cell_count, &S::objects, &S::buildings); }
  { using S = CellPortalRecord; fields<S, bool, std::uint16_t, CellIndex>(&S::faces_in, &S::polygon, &S::to); }
  { using S = EnvCellRecord; fields<S, bool, std::uint32_t, std::uint16_t, dat::Pose, std::vector<CellPortalRecord>,
      std::vector<CellIndex>, std::vector<PlacedModel>>(&S::seen_outside, &S::environment, &S::cell_struct, &S::pose,
      &S::portals, &S::visible, &S::objects); }
  { using S = CellStruct; fields<S, ShapeDescription, std::vector<Plane>, std::map<std::uint16_t,
      std::vector<std::uint32_t>>>(&S::shape, &S::hull, &S::drawn); }
  static_assert(same<Environment, std::map<std::uint32_t, CellStruct>>);
  { using S = Region; fields<S, std::array<float, 256>, std::vector<std::vector<std::uint32_t>>,
      std::vector<std::vector<std::uint32_t>>>(&S::heights, &S::scene_groups, &S::terrain_types); }
  { using S = SceneTemplate; fields<S, dat::PlacedModel, float, float, float, Range, float, Range, bool, bool>(&S::base,
      &S::frequency, &S::spread_x, &S::spread_y, &S::scale, &S::most_turn, &S::flatness, &S::faces_uphill,
      &S::spawned_by_server); }
  static_assert(same<Scene, std::vector<SceneTemplate>>);
  { using S = SetupPart; fields<S, std::uint32_t, dat::Pose, float>(&S::gfx_obj, &S::pose, &S::scale); }
  { using S = Setup; fields<S, std::vector<SetupPart>, std::vector<Cylinder>, std::vector<Sphere>, float, float,
      Sphere>(&S::parts, &S::cylinders, &S::spheres, &S::step_up, &S::step_down, &S::sorting_sphere); }
  { using S = NamedShape; fields<S, std::string, ShapeDescription>(&S::name, &S::shape); }
  { using S = Model::Part; fields<S, std::shared_ptr<const NamedShape>, dat::Pose, float>(&S::shape, &S::pose,
      &S::scale); }
  { using S = Model; fields<S, std::vector<Model::Part>, std::shared_ptr<const NamedShape>, std::vector<Sphere>,
      std::vector<std::uint32_t>>(&S::parts, &S::shell, &S::footprint, &S::absent); }
  made<ModelLibrary, std::shared_ptr<ByteSource>>(); made<LandblockImport, dat::Archive&, dat::ModelLibrary&>();
  made<SceneryCorner, const LandblockDescription&, const dat::TerrainRecord&, int, int>();
  static_assert(aggregates<Pose, PlacedModel, TerrainCorner, TerrainRecord, BuildingRecord, LandblockInfo,
      CellPortalRecord, EnvCellRecord, CellStruct, Region, SceneTemplate, SetupPart, Setup, NamedShape, Model::Part,
      Model>);
  have<std::uint8_t ()>(&RecordReader::u8); have<std::uint16_t ()>(&RecordReader::u16);
  have<std::uint32_t ()>(&RecordReader::u32); have<std::uint32_t ()>(&RecordReader::packed);
  have<float ()>(&RecordReader::f32); have<Vec3 ()>(&RecordReader::vec3); have<Plane ()>(&RecordReader::plane);
  have<Sphere ()>(&RecordReader::sphere); have<dat::Pose ()>(&RecordReader::pose);
  have<void (std::uint64_t)>(&RecordReader::skip); have<void (std::uint64_t)>(&RecordReader::skip_list);
  have<void ()>(&RecordReader::align); have<void ()>(&RecordReader::skip_text);
  have<void (const std::string&) const>(&RecordReader::fail); have<const std::size_t>(&kHeaderBytes);
  have<std::optional<ArchiveKind> (std::string_view)>(&archive_kind);
  have<std::optional<ArchiveKind> (ByteSource&)>(&archive_kind); have<const ByteSource&() const>(&Archive::source);
  have<const ByteSource&() const>(&ModelLibrary::source); have<bool (std::uint32_t)>(&Archive::contains);
  have<std::optional<RecordReader> (std::uint32_t)>(&Archive::find);
  have<dat::RecordReader (std::uint32_t, const std::string&)>(&Archive::require);
  have<std::uint32_t (LandblockId)>(&terrain_id, &landblock_info_id); have<bool () const>(&TerrainCorner::is_water);
  have<dat::PlacedModel (dat::RecordReader&)>(&read_placed_model);
  have<dat::TerrainRecord (dat::RecordReader&)>(&read_terrain);
  have<dat::LandblockInfo (dat::RecordReader&)>(&read_landblock_info);
  have<dat::EnvCellRecord (dat::RecordReader&)>(&read_env_cell);
  have<dat::Environment (dat::RecordReader&)>(&read_environment);
  have<ShapeDescription (dat::RecordReader&)>(&read_gfx_obj); have<const std::uint32_t>(&kRegionId);
  have<std::span<const std::uint32_t> (const dat::TerrainCorner&) const>(&Region::scenes_at);
  have<dat::Region (dat::RecordReader&)>(&read_region); have<dat::Scene (dat::RecordReader&)>(&read_scene);
  have<dat::Setup (dat::RecordReader&)>(&read_setup); have<const dat::Region&() const>(&ModelLibrary::region);
  have<const dat::Model&(std::uint32_t)>(&ModelLibrary::model);
  have<const dat::CellStruct&(const dat::EnvCellRecord&, CellId)>(&ModelLibrary::cell_struct);
  have<const dat::Scene*(std::uint32_t)>(&ModelLibrary::scene);
  have<std::optional<Setup> (std::uint32_t)>(&ModelLibrary::setup); have<void (LandblockId)>(&LandblockImport::add);
  have<ImportedWorld ()>(&LandblockImport::finish); have<std::size_t (std::size_t) const>(&SceneryCorner::pick_scene);
  have<std::optional<PlacedModel> (const dat::SceneTemplate&, std::uint32_t) const>(&SceneryCorner::place);
  have<bool (const dat::Pose&, std::span<const Sphere>)>(&fits_landblock); have<bool (Vec3)>(&is_in_landblock);
  have<Quaternion (Quaternion, Quaternion)>(&turned);
}
}  // namespace footfall::dat

namespace footfall::limits {
void use_names() {
  have<const Range>(&kMoverRadius, &kStepHeight, &kCoordinate, &kScale, &kRotationLength, &kTickLength);
  have<const Range>(&kSpeed, &kPieceTurn); have<const std::int64_t>(&kTicks);
  have<const std::size_t>(&kRegistrationsEach, &kSpareRegistrations, &kNesting, &kFileBytes, &kLinkBytes,
      &kPiecesInWorld);
  have<const int>(&kStairSteps);
}
}  // namespace footfall::limits

namespace footfall::elementary {
void use_names() {
  have<const double>(&kPi, &kRadiansPerDegree); have<double (double)>(&sin, &cos);
  have<double (double, double)>(&atan2, &pow);
}
}  // namespace footfall::elementary

namespace footfall::dat::limits {
void use_names() {
  have<const std::size_t>(&kDirectoryDepth, &kRecordBytes, &kTreeDepth, &kPieces); have<const int>(&kRadius);
}
}  // namespace footfall::dat::limits

/// Uses the templates, which have no one signature, in a cell of a level world. It prints how far a second's run goes.
void use_templates() {
  using namespace footfall;
  const Scenario scenario = slope_scenario({.angle = 0, .heading = 90, .speed = 4, .ticks = 30});
  const auto world = build_world(scenario);
  CellSet cells(world->most_slots());
  const Spot start{scenario.start, world->cell(scenario.start.cell)};
  EventLog events;
  Sweep<Silent> silent({*world, scenario.rules, scenario.mover, cells, Box{}}, start, {});
  Sweep<Recorder> recorded({*world, scenario.rules, scenario.mover, cells, Box{}}, start, {&events});
  require(stays_in_open_field(silent) && find_cell_list(recorded) == start.cell && events.size() == 1, "the cell");
  const auto drive = [&](auto& sweep) {
    sweep.heading = steer(sweep, {0.1F, 0, 0}, 0, 1, [](Vec3) { return false; });
    sweep.probe = {.least_slope = sweep.least_slope(), .reach = sweep.reach(1), .fraction = 1};
    find_collisions(sweep, *start.cell), transitional_insert(sweep, 1), placement_insert(sweep), fits(sweep, 1);
    climb(sweep, kUp), step_down(sweep, 1, 0), descend(sweep, 1, 0), check_walkable(sweep, 0), edge_slide(sweep, 0);
    find_transitional_position(sweep), try_spot(sweep), find_placement_position(sweep);
  };
  drive(silent);
  drive(recorded);
  cells.remove_if([](const Cell&) { return true; });
  const auto any = [](const Polygon&) { return true; };
  require(!PolygonList().any_touched({}, any) && !CollisionTree({}, {}).any_touched({}, any), "empty shapes");
  require(JsonWriter().array(events, [](const Event&) {}).text() == "[]", "an array");

  Run run(scenario, world);
  while (!run.finished()) {
    run.advance();
  }
  std::printf("%.2f m\n", static_cast<double>(run.body().position.origin.y - scenario.start.origin.y));
}

int main() {
  footfall::use_names();
  footfall::dat::use_names();
  footfall::limits::use_names();
  footfall::elementary::use_names();
  footfall::dat::limits::use_names();
  use_templates();
}
