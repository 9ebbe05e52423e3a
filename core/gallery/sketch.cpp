#include "sketch.hpp"

#include <cmath>
#include <span>

#include "body_rows.hpp"
#include "degrees.hpp"
#include "tick_scene.hpp"

namespace footfall {
namespace {

constexpr float kWallCut = 0.2F;
constexpr float kFloorCut = -0.1F;
constexpr float kSketchedEyeRadius = 0.3F;
constexpr int kCircleSides = 36;
/// Land cells this many to each side of the start's are drawn.
constexpr int kCellsAround = 1;

/// Draws what one plane cuts. Points come in metres from the drawing's origin.
class Cutter {
 public:
  Cutter(SketchView view, float level, std::vector<SketchLine>& lines) : view_(view), level_(level), lines_(&lines) {}

  [[nodiscard]] SketchPoint flatten(Vec3 point) const {
    return {point.x, view_ == SketchView::side ? point.z : point.y};
  }

  void cut_polygon(std::span<const Vec3> corners) const {
    std::vector<SketchPoint> crossings;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vec3 from = corners[i];
      const Vec3 to = corners[(i + 1) % corners.size()];
      if ((depth(from) < 0) != (depth(to) < 0)) {
        crossings.push_back(flatten(from + (to - from) * (depth(from) / (depth(from) - depth(to)))));
      }
    }
    if (crossings.size() == 2) {
      lines_->push_back({crossings[0], crossings[1]});
    }
  }

  void cut_sphere(const Sphere& sphere) const {
    if (std::abs(depth(sphere.center)) < sphere.radius) {
      circle(flatten(sphere.center), std::sqrt(squared(sphere.radius) - squared(depth(sphere.center))));
    }
  }

  void cut_cylinder(const Cylinder& cylinder) const {
    const float away = depth(cylinder.base);
    const SketchPoint base = flatten(cylinder.base);
    if (view_ == SketchView::plan && away <= 0 && away + cylinder.height >= 0) {
      circle(base, cylinder.radius);
    }
    if (view_ == SketchView::side && std::abs(away) < cylinder.radius) {
      const float half = std::sqrt(squared(cylinder.radius) - squared(away));
      const float top = base.up + cylinder.height;
      lines_->push_back({{base.right - half, base.up}, {base.right - half, top}});
      lines_->push_back({{base.right - half, top}, {base.right + half, top}});
      lines_->push_back({{base.right + half, top}, {base.right + half, base.up}});
    }
  }

 private:
  [[nodiscard]] float depth(Vec3 point) const { return (view_ == SketchView::side ? point.y : point.z) - level_; }

  void circle(SketchPoint center, float radius) const {
    const auto point_at = [&](int i) {
      const Direction out = direction_at(360.0 * i / kCircleSides);
      return SketchPoint{center.right + radius * static_cast<float>(out.x),
                         center.up + radius * static_cast<float>(out.y)};
    };
    for (int i = 0; i < kCircleSides; ++i) {
      lines_->push_back({point_at(i), point_at(i + 1)});
    }
  }

  SketchView view_;
  float level_;
  std::vector<SketchLine>* lines_;
};

void cut_instance(const Cutter& cutter, const Instance& instance, const Position& origin) {
  const auto place = [&](Vec3 point) {
    return offset_between(origin, {instance.home, instance.frame.to_outer(point * instance.scale)});
  };
  for (const Polygon& polygon : instance.shape->polygons) {
    std::vector<Vec3> corners;
    corners.reserve(polygon.edges.size());
    for (const Polygon::Edge& edge : polygon.edges) {
      corners.push_back(place(edge.start));
    }
    cutter.cut_polygon(corners);
  }
  for (const Cylinder& cylinder : instance.shape->cylinders) {
    cutter.cut_cylinder({place(cylinder.base), cylinder.radius * instance.scale, cylinder.height * instance.scale});
  }
  for (const Sphere& sphere : instance.shape->spheres) {
    cutter.cut_sphere({place(sphere.center), sphere.radius * instance.scale});
  }
}

void cut_land_cell(const Cutter& cutter, const LandCell& cell, const Position& origin) {
  for (TerrainPatch::Triangle triangle : cell.terrain.triangles()) {
    for (Vec3& corner : triangle.vertices) {
      corner = offset_between(origin, {cell.id, corner});
    }
    cutter.cut_polygon(triangle.vertices);
  }
}

void cut_terrain(const Cutter& cutter, const World& world, const Position& origin) {
  const std::optional<Position> outdoors = adjust_to_outside(origin);
  if (!outdoors || !world.landblock(landblock_of(origin.cell))->has_terrain) {
    return;
  }
  const MapCell middle = map_cell_of(outdoors->cell);
  for (int x = middle.x - kCellsAround; x <= middle.x + kCellsAround; ++x) {
    for (int y = middle.y - kCellsAround; y <= middle.y + kCellsAround; ++y) {
      if (const LandCell* cell = world.land_cell({x, y})) {
        cut_land_cell(cutter, *cell, origin);
      }
    }
  }
}

void cut_surfaces(const Cutter& cutter, const World& world, const Position& origin) {
  cut_terrain(cutter, world, origin);
  for (const Instance& instance : world.instances()) {
    cut_instance(cutter, instance, origin);
  }
}

void cut_portals(const Cutter& cutter, const World& world, const Position& origin) {
  for (const InteriorCell& cell : world.landblock(landblock_of(origin.cell))->interior) {
    for (const Portal& portal : cell.portals) {
      std::vector<Vec3> corners = portal.outline;
      for (Vec3& corner : corners) {
        corner = cell.frame.to_outer(corner) - origin.origin;
      }
      cutter.cut_polygon(corners);
    }
  }
}

SketchTrail trail_of(const Cutter& cutter, const Trace& trace, const Position& origin) {
  SketchTrail trail;
  CellId before = trace.front().position.cell;
  for (const TraceRow& row : trace) {
    const CellId cell = row.position.cell;
    trail.points.push_back(cutter.flatten(offset_between(origin, row.position)));
    if (cell != before && (is_interior(cell) || is_interior(before))) {
      trail.crossings.push_back(trail.points.back());
    }
    before = cell;
  }
  return trail;
}

}  // namespace

Sketch sketch_runs(const World& world, const Trace& a, const Trace& b, SketchView view) {
  const Position& origin = a.front().position;
  const float level = view == SketchView::plan ? kWallCut : 0.0F;
  Sketch sketch;
  const Cutter cutter(view, level, sketch.surfaces);
  sketch.a = trail_of(cutter, a, origin);
  sketch.b = trail_of(cutter, b, origin);
  cut_surfaces(cutter, world, origin);
  if (view == SketchView::plan) {
    cut_surfaces(Cutter(view, kFloorCut, sketch.surfaces), world, origin);
  }
  cut_portals(Cutter(view, level, sketch.portals), world, origin);
  return sketch;
}

Sketch sketch_runs(const Scenario& scenario, const Runs& runs, SketchView view) {
  const Trace& trace = runs.a.trace;
  Sketch sketch = sketch_runs(*runs.a.world, trace, runs.b.value().trace, view);
  const Position& origin = trace.front().position;
  // A plan cuts a walker where its foot sphere is widest.
  const Cutter cutter(view, view == SketchView::plan ? scenario.mover.foot().center.z : 0.0F, sketch.bodies);
  const auto point = [&](const Position& at) { return cutter.flatten(offset_between(origin, at)); };
  const TickScene scene(scenario, runs.a.world, kMover);
  for (BodyIndex body = 1; body < std::ssize(scene.bodies()); ++body) {
    const Trace own = trace_about(scenario, trace, body);
    Instance instance = scene.bodies()[static_cast<std::size_t>(body)].instance;
    instance.home = own.back().position.cell;
    instance.frame.move_to(own.back().position.origin);
    cut_instance(cutter, instance, origin);
    sketch.others.push_back({trail_of(cutter, own, origin).points, {}});
    for (const TraceRow& row : own) {
      for (const auto& [name, seen] : row.added->dealings.sees) {
        if (const TraceRow* other = find_body(trace[static_cast<std::size_t>(row.tick)], name);
            other != nullptr && !seen) {
          sketch.others.push_back({{point(row.position), point(other->position)}, {}});
        }
      }
    }
  }
  if (const std::optional<Position>& eye = trace.back().added->eye) {
    cutter.cut_sphere({offset_between(origin, *eye), kSketchedEyeRadius});
    SketchTrail& trail = sketch.others.emplace_back();
    for (const TraceRow& row : trace) {
      trail.points.push_back(point(row.added->eye.value()));
    }
  }
  return sketch;
}

}  // namespace footfall
