#include "rule_table.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

namespace footfall {
namespace {

template <auto Member>
std::size_t get(const Rules& rules) {
  return static_cast<std::size_t>(rules.*Member);
}

template <auto Member>
void set(Rules& rules, std::size_t value) {
  rules.*Member = static_cast<std::remove_reference_t<decltype(rules.*Member)>>(value);
}

constexpr std::array<PresetInfo, 4> kPresets{{
    {Preset::ace, "ace", "ACEmulator at commit 7b47913a", "ACE's output, bit for bit"},
    {Preset::retail, "retail", "The 2013 client's rules, as read from a decompilation",
     "Pinned retail rules, and ACE patched to follow them; not a running client"},
    {Preset::legacy, "legacy", "retail with acdream's two former substitutions",
     "ACE patched to follow these rules; not a running client"},
    {Preset::client, "client", "retail with the client's own rounding, and its search for a free spot",
     "21 updates and 6 planes recorded from the client, none downhill or at an edge, wall or door; otherwise ACE "
     "patched to follow these rules"},
}};

/// Where `client` differs from `retail`. Its wide arithmetic can hold the client's own form of the snap.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kClientValues{
    {{"snap_form", "with_d"}, {"arithmetic", "wide"}, {"refused_spot", "cleared"}}};

constexpr std::array kSwitches{
    SwitchInfo{"away_from_plane",
               "Keep full speed downhill, or lose some",
               {{{"snap", "A step away from the ground keeps its XY, and Z is solved."},
                 {"project", "It is projected onto the ground, which leaves cos²θ of its XY."}}},
               {"snap", "snap", "project"},
               "CTransition::adjust_offset",
               "0x0050a370",
               "downhill",
               get<&Rules::away_from_plane>,
               set<&Rules::away_from_plane>},
    SwitchInfo{"snap_form",
               "How the downhill snap is rounded",
               {{{"with_d", "The plane's d is added and taken off again, which costs low bits."},
                 {"cancelled", "The plane's d is left out."}}},
               {"with_d", "cancelled", "cancelled"},
               "Plane::snap_to_plane",
               "0x00509c50",
               "diagonal",
               get<&Rules::snap_form>,
               set<&Rules::snap_form>},
    SwitchInfo{"push_out",
               "How far a step is lifted off a slope",
               {{{"bare", "Until the foot centre is one radius from the plane."},
                 {"tilted", "Until it is radius·N.z from the plane."}}},
               {"bare", "bare", "tilted"},
               "CTransition::adjust_offset",
               "0x0050a5c4",
               "steep-slide",
               get<&Rules::push_out>,
               set<&Rules::push_out>},
    SwitchInfo{"cell_pick",
               "When a doorway changes the cell",
               {{{"center", "When the foot centre crosses."},
                 {"sphere", "A mistake: the first room that the foot sphere touches wins."},
                 {"swept", "A mistake: when the sphere's leading edge crosses."},
                 {"sticky", "A mistake: a room is kept while the sphere still touches it."}}},
               {"center", "center", "center"},
               "CObjCell::find_cell_list",
               "0x0052b4e0",
               "doorway",
               get<&Rules::cell_pick>,
               set<&Rules::cell_pick>},
    SwitchInfo{"edge_order",
               "Follow a ledge at half or full speed",
               {{{"slide_first", "The slide along the edge is made, then undone by the restore."},
                 {"restore_first", "The restore comes first, so the slide is kept."}}},
               {"slide_first", "restore_first", "restore_first"},
               "CTransition::edge_slide",
               "0x0050b3d0",
               "ledge",
               get<&Rules::edge_order>,
               set<&Rules::edge_order>},
    SwitchInfo{"steep_terrain",
               "Stop at the foot of a cliff, or slide along it",
               {{{"stop", "Terrain too steep to walk refuses the step."},
                 {"slide", "It is handled as an edge, which the mover follows."}}},
               {"stop", "slide", "slide"},
               "OBJECTINFO::validate_walkable",
               "0x0050d010",
               "cliff-foot",
               get<&Rules::steep_terrain>,
               set<&Rules::steep_terrain>},
    SwitchInfo{"normals",
               "Store collision normals as given, or at length 1",
               {{{"raw", "Collision and sliding normals keep their length."}, {"unit", "They are normalised."}}},
               {"raw", "unit", "unit"},
               "COLLISIONINFO::set_collision_normal",
               "0x0050a000",
               "bank-jump",
               get<&Rules::normals>,
               set<&Rules::normals>},
    SwitchInfo{
        "opposed_surfaces",
        "Squeeze between floor and ceiling, or not",
        {{{"pass", "A surface that faces the ground lets the mover through."}, {"block", "It stops the mover."}}},
        {"pass", "block", "block"},
        "CSphere::slide_sphere",
        "0x00537440",
        "low-roof",
        get<&Rules::opposed_surfaces>,
        set<&Rules::opposed_surfaces>},
    SwitchInfo{"corner_support",
               "How far a ledge's corner holds you up",
               {{{"cut", "Support mostly ends at the corner."}, {"round", "It reaches round the corner."}}},
               {"cut", "round", "round"},
               "CPolygon::check_walkable",
               "0x00538e60",
               "ledge-tip",
               get<&Rules::corner_support>,
               set<&Rules::corner_support>},
    SwitchInfo{"solid_exit",
               "Which way a start inside a wall is pushed",
               {{{"inward", "To the back of the polygon."}, {"outward", "To its front."}}},
               {"inward", "outward", "outward"},
               "CPolygon::adjust_to_placement_poly",
               "0x00538ce0",
               "in-wall",
               get<&Rules::solid_exit>,
               set<&Rules::solid_exit>},
    SwitchInfo{"sphere_landing",
               "Which boulders can spoil a one-sphere mover's landing",
               {{{"any", "Every sphere object in its cells."}, {"touched", "Only one that it overlaps."}}},
               {"any", "touched", "touched"},
               "CSphere::intersects_sphere",
               "0x00537a80",
               "mound",
               get<&Rules::sphere_landing>,
               set<&Rules::sphere_landing>},
    SwitchInfo{"object_order",
               "Which object in a cell is tested first",
               {{{"newest", "The one registered last."}, {"oldest", "The one registered first."}}},
               {"newest", "oldest", "oldest"},
               "CObjCell::find_obj_collisions",
               "0x0052b750",
               "wedge",
               get<&Rules::object_order>,
               set<&Rules::object_order>},
    SwitchInfo{"cell_set",
               "Keep nearby cells through a tick, or list them afresh",
               {{{"kept", "A cell touched earlier in the tick is still tested."},
                 {"fresh", "The set is emptied before each rebuild."}}},
               {"kept", "fresh", "fresh"},
               "CObjCell::find_cell_list",
               "0x0052b4e0",
               "clutter",
               get<&Rules::cell_set>,
               set<&Rules::cell_set>},
    SwitchInfo{"registration",
               "Link objects and rooms to some or all cells they reach",
               {{{"partial", "An object stops at its landblock's edge, and a room sees only its stab list."},
                 {"full", "Objects and portals reach every cell that exists."}}},
               {"partial", "full", "full"},
               "CLandCell::add_cell_block",
               "0x005331d0",
               "fence",
               get<&Rules::registration>,
               set<&Rules::registration>},
    SwitchInfo{"run_cap",
               "Who gets the top run rate: skill 800 and up, or 800 alone",
               {{{"from_800", "Every run skill of 800 or more runs at 18 m/s."},
                 {"at_800", "Only a skill of exactly 800 does. Higher skills follow the usual curve."}}},
               {"from_800", "at_800", "at_800"},
               "MovementSystem::GetRunRate",
               "0x006b0950",
               "sprinter",
               get<&Rules::run_cap>,
               set<&Rules::run_cap>,
               RuleScope::keys},
    SwitchInfo{"overload",
               "Whether burden and exhaustion slow a run, and 200% forbids a jump",
               {{{"ignored", "They only lower a jump."},
                 {"counted", "They also slow a run, and a burden of 200% refuses a jump."}}},
               {"ignored", "counted", "counted"},
               "CACQualities::InqRunRate",
               "0x00592800",
               "laden",
               get<&Rules::overload>,
               set<&Rules::overload>,
               RuleScope::keys},
    SwitchInfo{"pacing",
               "How frames are cut into updates",
               {{{"server", "An update needs over 1/30 s, and a long wait is cut into slices of 0.1 s."},
                 {"client", "An update needs 1/30 s, and a long wait is cut into slices of 0.2 s."}}},
               {"server", "client", "client"},
               "CPhysics::UseTime",
               "0x00509950",
               "hitch",
               get<&Rules::pacing>,
               set<&Rules::pacing>,
               RuleScope::clock},
    SwitchInfo{"arithmetic",
               "Round every operation, or only where the client does",
               {{{"single", "Every operation is rounded to binary32."},
                 {"wide", "Sixteen formulas are worked in binary64, and round only what the client stores."}}},
               {"single", "single", "single"},
               "CPolygon::make_plane",
               "0x005383d0",
               "hillside",
               get<&Rules::arithmetic>,
               set<&Rules::arithmetic>},
    SwitchInfo{"refused_spot",
               "Whether a slope bends the search for a free spot",
               {{{"kept", "The ground met at a refused spot steers the way to the next."},
                 {"cleared", "It is forgotten, so the rings of spots stay level and round."}}},
               {"kept", "kept", "kept"},
               "CTransition::validate_placement_transition",
               "0x0050adc0",
               "in-boulder",
               get<&Rules::refused_spot>,
               set<&Rules::refused_spot>},
    SwitchInfo{"sled",
               "A sled glides on the level, or on slopes",
               {{{"server", "It glides only on the level, feels no gravity on the ground, and tips along its path."},
                 {"client", "It glides on slopes of over 10°, keeps its gravity, and stays upright."}}},
               {"server", "client", "client"},
               "CPhysicsObj::calc_friction",
               "0x0050ee70",
               "toboggan",
               get<&Rules::sled>,
               set<&Rules::sled>,
               RuleScope::sled},
    SwitchInfo{"pitch",
               "Tilt a nose about the world's Y axis, or its own X",
               {{{"world", "An arrow, a tipped sled or tilted scenery is posed rightly only if it faces west."},
                 {"own", "It is posed rightly on every heading."}}},
               {"world", "own", "own"},
               "Frame::set_vector_heading",
               "0x00535db0",
               "quiver",
               get<&Rules::pitch>,
               set<&Rules::pitch>,
               RuleScope::nose},
    SwitchInfo{"missiles",
               "What missiles and lines of sight can meet",
               {{{"server", "A player can run into a missile, walls stop its upper sphere, and trees hide no one."},
                 {"client", "No one runs into a missile, walls ignore its upper sphere, and trees and rocks hide."}}},
               {"server", "client", "client"},
               "OBJECTINFO::missile_ignore",
               "0x0050ceb0",
               "hidden",
               get<&Rules::missiles>,
               set<&Rules::missiles>,
               RuleScope::missiles},
};

constexpr RuleScope kKeys = RuleScope::keys;

constexpr std::array kConstants{
    ConstantInfo{"gravity", "Acceleration along Z", "m/s²", -9.8F, {-50, -1}, &Rules::gravity},
    ConstantInfo{
        "friction", "Share of a skid lost in a second; it never slows a walk", "", 0.95F, {0, 1}, &Rules::friction},
    ConstantInfo{"elasticity", "Share of an impact that bounces back", "", 0.05F, {0, 0.1F}, &Rules::elasticity},
    ConstantInfo{"floor_z", "Cosine of the steepest walkable slope", "", 0.66417414F, {0.1F, 0.99F}, &Rules::floor_z},
    ConstantInfo{"max_speed", "Cap on falling and skidding speed", "m/s", 50, {1, 100}, &Rules::max_speed},
    ConstantInfo{"walk_speed", "Ground speed of a walk by keys", "m/s", 2.6F, {0, 20}, &Rules::walk_speed, kKeys},
    ConstantInfo{"run_speed", "Ground speed of a run, at a run rate of 1", "m/s", 4, {0, 20}, &Rules::run_speed, kKeys},
    ConstantInfo{"strafe_speed", "Base speed of a sidestep", "m/s", 1.25F, {0, 20}, &Rules::strafe_speed, kKeys},
    ConstantInfo{"turn_speed", "How fast a walker turns", "rad/s", 1.5F, {0, 10}, &Rules::turn_speed, kKeys},
    ConstantInfo{"charge_time", "Time to fill the jump's power bar", "s", 1, {0.1F, 10}, &Rules::charge_time, kKeys},
    ConstantInfo{
        "fps", "Frames a second; at 0 a tick is one update", "", 0, {0, 1000}, &Rules::fps, RuleScope::clock, 1},
};

}  // namespace

std::span<const PresetInfo> preset_table() { return kPresets; }
std::span<const SwitchInfo> switch_table() { return kSwitches; }
std::span<const ConstantInfo> constant_table() { return kConstants; }

std::span<const SwitchValue> SwitchInfo::values() const {
  return {slots.begin(), std::find_if(slots.begin(), slots.end(), [](const auto& slot) { return slot.name.empty(); })};
}

std::string_view SwitchInfo::value_in(Preset preset) const {
  if (preset != Preset::client) {
    return presets[static_cast<std::size_t>(preset)];
  }
  for (const auto& [switch_name, value] : kClientValues) {
    if (switch_name == name) {
      return value;
    }
  }
  return value_in(Preset::retail);
}

Rules::Rules(Preset preset) : base(preset) {
  for (const SwitchInfo& info : kSwitches) {
    const std::string_view wanted = info.value_in(preset);
    for (std::size_t value = 0; value < info.slots.size(); ++value) {
      if (info.slots[value].name == wanted) {
        info.set(*this, value);
      }
    }
  }
  for (const ConstantInfo& info : kConstants) {
    this->*info.member = info.usual;
  }
}

}  // namespace footfall
