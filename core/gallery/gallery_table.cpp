#include <array>

#include "gallery.hpp"

namespace footfall {
namespace {

using Row = GalleryRow;
using Tab = InspectorTab;
using View = SketchView;

// Links depend on each row's id, version and rules, and on its scenario file. To change one, add a row beside it.
// clang-format off
constexpr auto kEntries = std::to_array<GalleryEntry>({
    {"downhill", 1, Row::slopes, "Does running downhill slow you?",
     "retail", "retail,away_from_plane=project", Tab::offset, Measure::ground_covered, View::side, "away_from_plane"},
    {"uphill", 1, Row::slopes, "Does the push-out shake you loose uphill?",
     "retail", "retail,push_out=tilted", Tab::offset, Measure::ticks_in_air, View::side, ""},
    {"short-step-down", 1, Row::slopes, "Can a short step-down stall a climb?",
     "retail", "retail,push_out=tilted", Tab::offset, Measure::ground_covered, View::side, ""},
    {"steep-slide", 1, Row::slopes, "Do you keep contact sliding down 50°?",
     "retail", "retail,push_out=tilted", Tab::offset, Measure::ticks_in_air, View::side, "push_out"},
    {"cliff-foot", 1, Row::slopes, "Do you stop dead at the foot of a cliff?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "steep_terrain"},
    {"crease", 1, Row::slopes, "Can you follow a crease between two slopes?",
     "retail", "legacy", Tab::offset, Measure::ground_covered, View::plan, ""},
    {"snap-rounding", 1, Row::slopes, "Does the rounding of the snap show?",
     "retail", "retail,snap_form=with_d", Tab::offset, Measure::widest_gap, View::side, "snap_form"},
    {"stairs", 1, Row::steps, "Do stairs slow you down?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::side, ""},
    {"posts", 1, Row::steps, "How tall a post can you step onto?",
     "retail", "ace", Tab::steps, Measure::highest_point, View::side, ""},
    {"ledge", 1, Row::steps, "Do you follow a ledge at full speed?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "edge_order"},
    {"ledge-tip", 1, Row::steps, "How far does a corner hold you up?",
     "retail", "retail,corner_support=cut", Tab::steps, Measure::ground_gained, View::plan, "corner_support"},
    {"low-roof", 1, Row::steps, "Can you squeeze under a sinking roof?",
     "retail", "retail,opposed_surfaces=pass", Tab::steps, Measure::ground_covered, View::side, "opposed_surfaces"},
    {"wedge", 1, Row::steps, "Which wall of a wedge do you meet first?",
     "retail", "retail,object_order=newest", Tab::steps, Measure::widest_gap, View::plan, "object_order"},
    {"fence", 1, Row::steps, "Does a fence hold across a landblock’s edge?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "registration"},
    {"in-wall", 1, Row::steps, "Which way out of a wall are you pushed?",
     "retail", "retail,solid_exit=inward", Tab::steps, Measure::placed_east, View::side, "solid_exit"},
    {"doorway-in", 1, Row::doorways, "When does walking in change your cell?",
     "retail", "ace", Tab::cells, Measure::first_cell_change, View::plan, ""},
    {"doorway-out", 1, Row::doorways, "When does walking out change your cell?",
     "retail", "ace", Tab::cells, Measure::last_cell_change, View::plan, ""},
    {"threshold", 1, Row::doorways, "Does your cell flicker on the threshold?",
     "retail", "retail,cell_pick=swept", Tab::cells, Measure::cell_changes, View::plan, ""},
    {"pick-sphere", 1, Row::doorways, "What if the whole sphere picks the cell?",
     "retail", "retail,cell_pick=sphere", Tab::cells, Measure::first_cell_change, View::plan, "cell_pick"},
    {"pick-swept", 1, Row::doorways, "What if the leading edge picks the cell?",
     "retail", "retail,cell_pick=swept", Tab::cells, Measure::first_cell_change, View::plan, ""},
    {"pick-sticky", 1, Row::doorways, "What if a cell holds on until you are clear?",
     "retail", "retail,cell_pick=sticky", Tab::cells, Measure::last_cell_change, View::plan, ""},
    {"cellar-lip", 1, Row::doorways, "Do you clear the lip of a cellar?",
     "retail", "retail,cell_pick=sticky", Tab::cells, Measure::last_cell_change, View::side, ""},
    {"shut-door", 1, Row::doorways, "Does a shut door hold from inside?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, ""},
    {"doorstep", 1, Row::doorways, "Can a doorstep trap you on the way out?",
     "retail", "retail,cell_set=kept", Tab::steps, Measure::ground_covered, View::plan, "cell_set"},
    {"jump", 1, Row::jumps, "How high does a jump go?",
     "retail", "ace", Tab::steps, Measure::highest_point, View::side, ""},
    {"bank-jump", 1, Row::jumps, "How do you come off a steep bank?",
     "retail", "retail,normals=raw", Tab::steps, Measure::ground_gained, View::plan, "normals"},
    {"mound", 1, Row::jumps, "Can a boulder spoil a landing?",
     "retail", "retail,sphere_landing=any", Tab::steps, Measure::ground_covered, View::side, "sphere_landing"},
});
// clang-format on

}  // namespace

std::span<const GalleryEntry> gallery_versions() { return kEntries; }

}  // namespace footfall
