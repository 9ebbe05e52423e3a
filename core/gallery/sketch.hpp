#pragma once

#include <cstdint>
#include <vector>

#include "side.hpp"
#include "trace.hpp"
#include "world.hpp"

namespace footfall {

/// A section from the south, through the start, or a plan.
enum class SketchView : std::uint8_t { side, plan };

/// Metres from the first row of side A: rightward, and up the drawing.
struct SketchPoint {
  float right = 0;
  float up = 0;
};

struct SketchLine {
  SketchPoint from;
  SketchPoint to;
};

struct SketchTrail {
  std::vector<SketchPoint> points;
  /// The first point in each new cell, where a portal lies between the two.
  std::vector<SketchPoint> crossings;
};

/// A line drawing of two runs, and of the world where the drawing's plane cuts it.
struct Sketch {
  SketchTrail a;
  SketchTrail b;
  std::vector<SketchLine> surfaces;
  std::vector<SketchLine> portals;
  /// The outlines of side A's other bodies where they end, and of its camera.
  std::vector<SketchLine> bodies;
  /// Their paths, and each line of sight that is blocked.
  std::vector<SketchTrail> others;
};

/// Neither trace is empty. A plan is cut twice: above the feet, for walls, and below them, for the edges of a floor.
Sketch sketch_runs(const World& world, const Trace& a, const Trace& b, SketchView view);
/// The same with the bodies, for two sides that this build has run.
Sketch sketch_runs(const Scenario& scenario, const Runs& runs, SketchView view);

}  // namespace footfall
