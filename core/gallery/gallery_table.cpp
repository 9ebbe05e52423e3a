#include <array>

#include "gallery.hpp"

namespace footfall {
namespace {

using Row = GalleryRow;
using Tab = InspectorTab;
using View = SketchView;

// Links depend on each row's id, version and sides, and on its scenario file. To change one, add a row beside it.
// The order, the row, the reason and the docs are free to change. What players feel most comes first.
// clang-format off
constexpr auto kEntries = std::to_array<GalleryEntry>({
    {"downhill", 1, Row::running, "Does running downhill slow you?",
     "retail", "retail,away_from_plane=project", Tab::offset, Measure::ground_covered, View::side, "away_from_plane",
     "Retail keeps the level part of a downhill step and only lowers it onto the slope, so you lose no speed. A "
     "port that projects the step onto the slope keeps cos²θ of it, which is three quarters at 30°.",
     "adjust-offset#snap-against-projection"},
    {"run-300", 1, Row::running, "How fast does skill 300 run?",
     "retail", "retail", Tab::steps, Measure::ground_covered, View::side, "",
     "Everyone runs at 4 m/s or more, and run skill adds 11 m/s times skill / (skill + 200). So each point is worth "
     "less than the last: skill 300 is only 38% faster than skill 100.",
     "controls#the-character", "run=100"},
    {"laden", 1, Row::running, "How fast does skill 300 run under a load?",
     "retail", "retail,overload=ignored", Tab::steps, Measure::ground_covered, View::side, "overload",
     "Run skill 300 gives 10.6 m/s. From 100% to 200% burden, retail takes away the part above 4 m/s, so at 140% "
     "you run at 7.96 m/s. With overload=ignored, as in ACE’s physics, a load never slows you.",
     "controls#the-character"},
    {"skill-800", 1, Row::running, "How fast do you run with a skill over 800?",
     "retail", "retail,run_cap=from_800", Tab::steps, Measure::ground_covered, View::side, "run_cap",
     "Retail gives its top speed of 18 m/s to a run skill of exactly 800, so this skill of 900 runs at 13 m/s. With "
     "run_cap=from_800, as in ACE, every skill from 800 up gets the top speed.",
     "controls#the-character"},
    {"ledge-turn", 1, Row::running, "How far do you turn along a ledge?",
     "retail", "ace", Tab::steps, Measure::widest_gap, View::plan, "",
     "A step that is refused loses its share of the turn, and ACE refuses every other step along a ledge. Retail "
     "slides along the edge instead, and keeps the turn. The game’s human has free_heading, which keeps the turn "
     "under both; this mover does not.",
     "controls#turning"},
    {"gap", 1, Row::jumps, "What jump skill does a 12 m gap need?",
     "retail", "retail", Tab::steps, Measure::ground_gained, View::side, "",
     "Jump skill sets how high you go, and so how long you fly, while run skill sets how fast. At run skill 100 and "
     "full power, 184 is the least that gets across. The lip is fickle: 186 to 193 catch on it and cannot walk on, "
     "and from 194 you are clear.",
     "controls#the-character", "jump=183"},
    {"hopping", 1, Row::jumps, "Is hopping faster than running?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::side, "",
     "A hop keeps your running speed through the air. When you land, that speed fades by friction while your legs add "
     "a full run on top of it. So each landing is a burst of nearly twice your speed, which the speed chart shows.",
     "controls#keys"},
    {"jump", 1, Row::jumps, "How high does a jump go?",
     "retail", "ace", Tab::steps, Measure::highest_point, View::side, "",
     "A jump is a launch speed, here 5.5 m/s, against a gravity of 9.8 m/s². It rises v²/2g, which is 1.54 m, and "
     "so lands on this 1 m ledge. You cannot steer in the air: you keep the speed that you left the ground with.",
     "jumping#in-the-air"},
    {"bank-jump", 1, Row::jumps, "How do you come off a steep bank?",
     "retail", "retail,normals=raw", Tab::steps, Measure::ground_gained, View::plan, "normals",
     "A bank too steep to stand on throws you up along it, and you skip back down to level ground. Retail scales "
     "the normal of what you hit to length 1 before sliding along it. With normals=raw, as in ACE, the first hit "
     "carries you 138 mm further up the bank.",
     "jumping#the-bounce-and-the-skid"},
    {"mound", 1, Row::jumps, "Can a boulder spoil a landing?",
     "retail", "retail,sphere_landing=any", Tab::steps, Measure::ground_covered, View::side, "sphere_landing",
     "With sphere_landing=any, as in ACE, any boulder in the cell can refuse a one-sphere mover’s landing: here "
     "it is one 2.6 m away. The mover then bounces as if off level ground, and skids further. Retail asks only "
     "a boulder that the mover overlaps.",
     "jumping#landing"},
    {"door-held", 1, Row::bodies, "Does a door shut on you?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "",
     "A door that is told to shut first asks whether anyone overlaps it. If someone does, it stays open for everyone, "
     "and asks again on each tick. So it shuts only once you have left the doorway.",
     "bodies"},
    {"door-stuck", 1, Row::bodies, "Can you be stuck at an open door?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "",
     "Walking square into a shut door leaves a sliding normal, which takes the whole of each later step away. A step "
     "of no length tests nothing, so you never find out that the door has opened. A step in another direction frees "
     "you.",
     "bodies"},
    {"crowd-jam", 1, Row::bodies, "Can a crowd jam a doorway?",
     "retail", "client", Tab::steps, Measure::ground_covered, View::plan, "",
     "Bodies move one at a time, and none of them ever pushes another. Here three make their way in while a fourth "
     "comes out. Each slides until it is wedged, and no one backs off.",
     "bodies"},
    {"head-stand", 1, Row::bodies, "Can you stand on a head?",
     "retail", "ace", Tab::steps, Measure::ticks_in_air, View::side, "",
     "No one lands on a creature’s spheres, so a faller usually slides off. Dead centre there is no way to slide, and "
     "once the fall has stalled three times the physics invents a floor. You stand on that, but a step from it finds "
     "no ground, and is refused.",
     "bodies"},
    {"arrow-hill", 1, Row::bodies, "Does my arrow clear the hill?",
     "retail", "client", Tab::steps, Measure::widest_gap, View::side, "",
     "An arrow falls as you do, and its flight ends at the first thing that it meets. Both of these are aimed to come "
     "down on the drudge. The fast one needs so flat an arc that the hill is in its way.",
     "bodies"},
    {"tree-hides", 1, Row::bodies, "Does a tree hide you?",
     "retail", "ace", Tab::steps, Measure::widest_gap, View::plan, "missiles",
     "A line of sight is a small sphere, swept from one head to the other. With missiles=server, as in ACE, it passes "
     "through every tree, rock and table. The client never asks who sees whom, but its sweep would stop at them.",
     "bodies"},
    {"camera-wall", 1, Row::bodies, "Does the camera go through the wall?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::side, "",
     "The camera is a sphere with a radius of 300 mm, swept from your head towards where it wants to be. It stops "
     "where it first touches the wall. ACE has no camera, so every preset has the client’s, as it was read.",
     "bodies"},
    {"stairs-fps", 1, Row::frames, "Are stairs sticky at 144 fps?",
     "retail,fps=30", "retail,fps=144", Tab::steps, Measure::ground_covered, View::side, "",
     "The game saves up short frames until 1/30 s has passed, so at 144 fps it moves you 28.8 times a second, in "
     "slightly longer strides. Each riser is climbed within a stride at either rate. One side is at times an update "
     "behind, but it loses no ground.",
     "controls#the-frame-clock"},
    {"catch-up", 1, Row::frames, "Do you catch up after a hitch?",
     "retail", "retail,fps=30", Tab::steps, Measure::widest_gap, View::side, "",
     "A hitch is a wait with no frame, here of half a second, and it freezes only the side that has the game’s clock. "
     "The next frame plays all the lost time at once, with the keys that you then hold. A wait of over 2 s is thrown "
     "away instead.",
     "controls#the-frame-clock"},
    {"hitch", 1, Row::frames, "Do client and server agree after a hitch?",
     "retail,fps=50", "retail,pacing=server,fps=50", Tab::steps, Measure::widest_gap, View::plan, "pacing",
     "After a second without a frame, the game catches up in slices, and in a turn each slice goes straight along the "
     "heading that it began with. The client’s slices are 0.2 s long. With pacing=server, as in ACE, they are 0.1 s, "
     "and follow the curve more closely.",
     "controls#the-frame-clock"},
    {"cliff-foot", 1, Row::slopes, "Do you stop dead at the foot of a cliff?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "steep_terrain",
     "ACE refuses any step that ends in terrain too steep to walk, even one that mostly runs along it. Retail "
     "treats that terrain as an edge, and turns the step along its foot.",
     "edges#the-foot-of-a-cliff-and-the-tip-of-a-ledge"},
    {"steep-slide", 1, Row::slopes, "Do you keep contact sliding down 50°?",
     "retail", "retail,push_out=tilted", Tab::offset, Measure::ticks_in_air, View::side, "push_out",
     "Before each step, retail lifts you until your foot sphere’s centre is one radius from the slope: 267 mm at "
     "50°. On ground too steep to walk you reach only 40 mm back down, so every touch throws you clear. The tilted "
     "push-out lifts nothing here.",
     "adjust-offset#sliding-down-steep-terrain-flaps"},
    {"short-step-down", 1, Row::slopes, "Can a short step-down stall a climb?",
     "retail", "retail,push_out=tilted", Tab::offset, Measure::ground_covered, View::side, "",
     "On 30° terrain, retail lifts you 74 mm before each step, and then steps down to find the ground again. This "
     "mover’s step_down is only 40 mm, so it finds none, and every step is refused. The tilted push-out lifts "
     "nothing here.",
     "adjust-offset#a-short-step-down-stalls-the-climb"},
    {"uphill", 1, Row::slopes, "Does the push-out shake you loose uphill?",
     "retail", "retail,push_out=tilted", Tab::offset, Measure::ticks_in_air, View::side, "",
     "Retail’s push-out lifts you 147 mm off this 40° slope before each step, but the same step brings you back "
     "down, so no tick ends in the air. The climb is slow for another reason: an uphill step is projected onto the "
     "slope, which keeps cos²θ of it.",
     "adjust-offset#the-bare-radius"},
    {"crease", 1, Row::slopes, "Can you follow a crease between two slopes?",
     "retail", "legacy", Tab::offset, Measure::ground_covered, View::plan, "",
     "A crease is no obstacle when both slopes can be walked: each step follows the slope that you are on. Retail "
     "keeps its full stride downhill, so it crosses the crease and comes back. Legacy projects its downhill steps, "
     "and never gets down to it.",
     "adjust-offset#the-branch-tree"},
    {"toboggan", 1, Row::slopes, "Does a server’s sled keep up downhill?",
     "retail", "retail,sled=server", Tab::offset, Measure::ground_covered, View::side, "sled",
     "The client’s sled keeps its gravity on the ground, and has little friction on slopes of over 10°, so it gathers "
     "speed. With sled=server, as in ACE, it feels no gravity there and glides only on the level, so it stops.",
     "replays#sleds"},
    {"stairs", 1, Row::steps, "Do stairs slow you down?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::side, "",
     "A riser that blocks a step is tried again as a step up, which lifts you onto the tread in the same tick. "
     "These 300 mm risers are well within a human’s step_up of 600 mm. A step up keeps the whole level stride, so "
     "they cost no speed.",
     "steps#stepping-up"},
    {"posts", 1, Row::steps, "How tall a post can you step onto?",
     "retail", "ace", Tab::steps, Measure::highest_point, View::side, "",
     "You can step onto a post that is no taller than your step_up, which is 600 mm for a human. The first post is "
     "590 mm tall and is climbed. The second is 610 mm, and since you meet it square on there is no way to slide "
     "round it.",
     "steps#stepping-up"},
    {"ledge", 1, Row::steps, "Do you follow a ledge at full speed?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "edge_order",
     "A step that would leave a ledge is turned to run along its edge. ACE makes that slide and then undoes it, so "
     "it loses every other tick. Retail goes back first and slides afterwards, so the slide is kept.",
     "edges#half-speed-along-a-ledge"},
    {"fence", 1, Row::steps, "Does a fence hold across a landblock’s edge?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "registration",
     "You collide only with objects that are registered in the cells you touch. This fence stands in one landblock "
     "and reaches into the next. Retail registers it in both; ACE stops at the landblock’s edge, so you walk "
     "through the far end.",
     "rules#seeing-a-switch-at-work"},
    {"low-roof", 1, Row::steps, "Can you squeeze under a sinking roof?",
     "retail", "retail,opposed_surfaces=pass", Tab::steps, Measure::ground_covered, View::side, "opposed_surfaces",
     "This roof sinks until it meets your head, and there is no way to slide between it and the floor. Retail "
     "refuses that step. With opposed_surfaces=pass, as in ACE, the step goes through, and you stick one stride "
     "further in.",
     "rule-table"},
    {"ledge-tip", 1, Row::steps, "How far does a corner hold you up?",
     "retail", "retail,corner_support=cut", Tab::steps, Measure::ground_gained, View::plan, "corner_support",
     "You may hang over an edge for as long as the ledge still supports your foot sphere. In retail that support "
     "reaches round a corner. With corner_support=cut, as in ACE, it ends sooner there, and you are turned along "
     "the edge earlier.",
     "edges#the-foot-of-a-cliff-and-the-tip-of-a-ledge"},
    {"in-wall", 1, Row::steps, "Which way out of a wall are you pushed?",
     "retail", "retail,solid_exit=inward", Tab::steps, Measure::placed_east, View::side, "solid_exit",
     "A start inside a wall is pushed clear before the first tick. Retail pushes you out through the front of the "
     "nearest face, so the wall is still in your way. With solid_exit=inward, as in ACE, you come out on the far "
     "side.",
     "rule-table"},
    {"doorstep", 1, Row::doorways, "Can a doorstep trap you on the way out?",
     "retail", "retail,cell_set=kept", Tab::steps, Measure::ground_covered, View::plan, "cell_set",
     "With cell_set=kept, as in ACE, the step that leaves a room is not tested against objects outside it. You end "
     "that step inside the doorstep, with no footing, and no later move fits. Retail lists the cells afresh, "
     "meets the doorstep and climbs it.",
     "doorways#the-branch-tree"},
    {"shut-door", 1, Row::doorways, "Does a shut door hold from inside?",
     "retail", "ace", Tab::steps, Measure::ground_covered, View::plan, "",
     "This door is an outdoor object, and you come at it from indoors. The outdoor cell is tested as soon as your "
     "sphere reaches the doorway, before your own cell changes. So the door holds, under both rules.",
     "doorways#the-branch-tree"},
    {"threshold", 1, Row::doorways, "Does your cell flicker on the threshold?",
     "retail", "retail,cell_pick=swept", Tab::cells, Measure::cell_changes, View::plan, "",
     "Retail picks your cell by the centre of your foot sphere, which never crosses this threshold. A port that "
     "picks by the sphere’s leading edge changes its mind each time that you turn round.",
     "doorways#three-wrong-picks"},
    {"doorway-in", 1, Row::doorways, "When does walking in change your cell?",
     "retail", "ace", Tab::cells, Measure::first_cell_change, View::plan, "",
     "You belong to the cell that holds the centre of your foot sphere. So the cell changes on the tick when that "
     "centre crosses the doorway, and not when the sphere first touches it.",
     "doorways"},
    {"doorway-out", 1, Row::doorways, "When does walking out change your cell?",
     "retail", "ace", Tab::cells, Measure::last_cell_change, View::plan, "",
     "The rule is the same as for walking in: you belong to the cell that holds the centre of your foot sphere. A "
     "room does not hold on to you while the rest of the sphere is still inside.",
     "doorways"},
    {"cellar-lip", 1, Row::doorways, "Do you clear the lip of a cellar?",
     "retail", "retail,cell_pick=sticky", Tab::cells, Measure::last_cell_change, View::side, "",
     "The stairwell opens into the floor above, and you rise onto that floor under either rule. Retail changes "
     "cell when your foot sphere’s centre crosses. The sticky pick keeps each room until the whole sphere has left "
     "it, so it changes cell late.",
     "doorways#three-wrong-picks"},
    {"pick-sphere", 1, Row::doorways, "What if the whole sphere picks the cell?",
     "retail", "retail,cell_pick=sphere", Tab::cells, Measure::first_cell_change, View::plan, "cell_pick",
     "Retail picks the cell that holds your foot sphere’s centre. A port that picks the first room that the sphere "
     "touches goes indoors one radius early. That is 480 mm, or five ticks at this speed.",
     "doorways#three-wrong-picks"},
    {"pick-swept", 1, Row::doorways, "What if the leading edge picks the cell?",
     "retail", "retail,cell_pick=swept", Tab::cells, Measure::first_cell_change, View::plan, "",
     "Retail picks the cell that holds your foot sphere’s centre. A port that picks by the sphere’s leading edge "
     "changes cell about one radius early at every doorway. That is 480 mm, or five ticks at this speed.",
     "doorways#three-wrong-picks"},
    {"pick-sticky", 1, Row::doorways, "What if a cell holds on until you are clear?",
     "retail", "retail,cell_pick=sticky", Tab::cells, Measure::last_cell_change, View::plan, "",
     "Retail picks the cell that holds your foot sphere’s centre. A port that keeps a room for as long as the "
     "sphere touches it leaves one radius late. That is 480 mm, or five ticks at this speed.",
     "doorways#three-wrong-picks"},
    {"wedge", 1, Row::details, "Which wall of a wedge do you meet first?",
     "retail", "retail,object_order=newest", Tab::steps, Measure::widest_gap, View::plan, "object_order",
     "When a step hits two objects at once, you slide along the one that is tested first. Retail tests the oldest "
     "first, which here is the wall on your left. With object_order=newest, as in ACE, it is the wall on your "
     "right.",
     "rule-table"},
    {"snap-rounding", 1, Row::details, "Does the rounding of the snap show?",
     "retail", "retail,snap_form=with_d", Tab::offset, Measure::widest_gap, View::side, "snap_form",
     "ACE’s downhill snap adds the plane’s distance from the origin and takes it off again, which loses a float’s "
     "low bits. Footfall’s retail rules leave that term out. No player could feel the difference, but a "
     "bit-for-bit test sees it.",
     "adjust-offset#why-d-cancels"},
    {"wide-registers", 1, Row::details, "Do the client’s wide registers show?",
     "retail", "retail,arithmetic=wide", Tab::offset, Measure::widest_gap, View::side, "arithmetic",
     "The client works in registers that are wider than a float, and rounds only what it stores. arithmetic=wide "
     "does the same, and the preset client uses it. No player could feel the difference, but a recording of the "
     "client cannot be matched bit for bit without it.",
     "replays#wide-arithmetic"},
    {"in-boulder", 1, Row::details, "Where does a start inside a boulder put you?",
     "retail", "retail,refused_spot=cleared", Tab::steps, Measure::widest_gap, View::plan, "refused_spot",
     "A start with no room tries rings of spots round it. With refused_spot=kept, as in ACE, the slope met at one "
     "spot bends the way to the next. The client forgets it, so its rings stay round, and another spot is the first "
     "to be free.",
     "rule-table"},
    {"sled-nose", 1, Row::details, "Does the way a sled tips change its landing?",
     "retail,sled=server", "retail,sled=server,pitch=world", Tab::offset, Measure::widest_gap, View::side, "pitch",
     "With sled=server a sled tips to follow its path, and its spheres swing with it. With pitch=own its nose points "
     "along the path. With pitch=world, as in ACE, it tips about the world’s Y axis, so its spheres swing elsewhere, "
     "and meet the slope at another time.",
     "replays#pitch"},
});
// clang-format on

}  // namespace

std::span<const GalleryEntry> gallery_versions() { return kEntries; }

}  // namespace footfall
