#include <algorithm>
#include <optional>

#include "comparison.hpp"
#include "coverage.hpp"
#include "json_writer.hpp"
#include "motion.hpp"
#include "report/reports.hpp"
#include "survey.hpp"
#include "verdict.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// How much of the world is shown round the paths, in metres.
constexpr float kMargin = 2;
/// Walls are cut this far above the paths, which also takes the roofs off.
constexpr float kHeadroom = 2.2F;
constexpr std::size_t kMostFaces = 3000;
/// A longer run is shown by this many of its rows, evenly spread.
constexpr std::size_t kMostRows = 4000;

std::vector<const SideRun*> sides_of(const Runs& runs) {
  return runs.b ? std::vector{&runs.a, &*runs.b} : std::vector{&runs.a};
}

/// Writes points as seen from the start, to a tenth of a millimetre.
class FigureWriter {
 public:
  FigureWriter(const Scenario& scenario, const Runs& runs) : scenario_(scenario), frame_(scenario.start.cell) {
    Box box{scenario.start.origin, scenario.start.origin};
    for (const SideRun* run : sides_of(runs)) {
      if (!run->trace.empty()) {
        box.grow(path_box(frame_, run->trace));
      }
      stride_ = std::max(stride_, (run->trace.size() + kMostRows - 1) / kMostRows);
    }
    box_ = widened(box, kMargin);
    box_.high.z = box.high.z + kHeadroom;
  }

  JsonWriter& out() { return out_; }

  void write_setting() {
    out_.key("title").string(scenario_.name).key("dt").number(scenario_.dt);
    out_.key("stride").integer(static_cast<std::int64_t>(stride_)).key("floorZ").number(scenario_.rules.floor_z);
    out_.key("box").array(std::array{box_.low, box_.high}, [&](Vec3 corner) { write_point(frame_, corner); });
    out_.key("mover").array(scenario_.mover.spheres(), [&](const Sphere& sphere) {
      out_.begin_array().vec3(sphere.center).number(sphere.radius).end_array();
    });
  }

  void write_side(const SideRun& run) {
    out_.begin_object().key("name").string(side_name(run.side)).key("rows").begin_array();
    const std::vector<float> lengths = tick_lengths(scenario_, run.trace.size());
    for (std::size_t tick = 0; tick < run.trace.size(); tick += stride_) {
      const TraceRow& row = run.trace[tick];
      out_.begin_array();
      write_point(row.position.cell, row.position.origin);
      out_.string(row.has(RowKey::cell) ? short_cell_text(row.position.cell) : "");
      row.has(RowKey::contact) ? out_.boolean(row.contact) : out_.null();
      row.has(RowKey::walkable) ? out_.boolean(row.walkable) : out_.null();
      const std::optional<float> speed = recorded_speed(run.trace, static_cast<std::int64_t>(tick), lengths[tick]);
      out_.raw(speed ? fixed_text(*speed, 3) : "null");
      out_.string(row.has(RowKey::pos) ? length_text(displacement(scenario_.start, row.position).z) : "");
      out_.string(speed ? fixed_text(*speed, 2) + " m/s" : "").end_array();
    }
    out_.end_array().end_object();
  }

  /// In metres, exactly, since a gap may be far finer than the points. Then the same as text.
  void write_gaps(const Trace& a, const Trace& b) {
    std::vector<std::optional<float>> gaps;
    for (std::size_t tick = 0; tick < std::min(a.size(), b.size()); tick += stride_) {
      gaps.push_back(both_have(a[tick], b[tick], RowKey::pos) ? std::optional(gap_between(a[tick], b[tick]))
                                                              : std::nullopt);
    }
    out_.key("gaps").array(gaps, [&](std::optional<float> gap) { gap ? out_.number(*gap) : out_.null(); });
    out_.key("gapLabels").array(gaps, [&](std::optional<float> gap) { out_.string(gap ? length_text(*gap) : ""); });
  }

  void write_terrain(const World& world) {
    out_.key("terrain").begin_array();
    for (const Landblock& block : world.landblocks()) {
      for (const LandCell& cell : block.land) {
        for (const TerrainPatch::Triangle& triangle : cell.terrain.triangles()) {
          if (block.has_terrain) {
            write_face(cell.id, triangle.vertices, triangle.plane.normal);
          }
        }
      }
    }
    out_.end_array();
  }

  void write_solids(const World& world) {
    const std::vector<Solid> all = survey_solids(world);
    out_.key("solids").array(solids_in(all, frame_, box_), [&](const Solid* solid) { write_solid(*solid); });
  }

 private:
  void write_point(CellId home, Vec3 point) {
    const Vec3 seen = displacement(scenario_.start, {home, point});
    out_.array(std::array{seen.x, seen.y, seen.z},
               [&](float value) { out_.raw(std::isfinite(value) ? fixed_text(value, 4) : "0"); });
  }

  void write_face(CellId home, std::span<const Vec3> vertices, Vec3 normal) {
    Box box{vertices.front(), vertices.front()};
    for (const Vec3 vertex : vertices) {
      box.grow(vertex);
    }
    if (faces_ < kMostFaces && overlap(moved(box, block_offset(frame_, home)), box_)) {
      ++faces_;
      out_.begin_object().key("normal").vec3(normal);
      out_.key("points").array(vertices, [&](Vec3 vertex) { write_point(home, vertex); }).end_object();
    }
  }

  void write_solid(const Solid& solid) {
    const CellId home = solid.instance->home;
    out_.begin_object().key("faces");
    out_.array(solid.faces, [&](const Face& face) { write_face(home, face.vertices, face.plane.normal); });
    out_.key("cylinders").array(solid.cylinders, [&](const Cylinder& post) {
      out_.begin_array();
      write_point(home, post.base);
      out_.number(post.radius).number(post.height).end_array();
    });
    out_.key("spheres").array(solid.spheres, [&](const Sphere& ball) {
      out_.begin_array();
      write_point(home, ball.center);
      out_.number(ball.radius).end_array();
    });
    out_.end_object();
  }

  const Scenario& scenario_;
  CellId frame_;
  Box box_;
  std::size_t stride_ = 1;
  std::size_t faces_ = 0;
  JsonWriter out_;
};

void write_verdict(JsonWriter& out, const Verdict& verdict) {
  out.key("chart").string(chart_name(verdict.chart));
  out.key("verdict").array(verdict.parts, [&](const VerdictPart& part) {
    const char* role = std::array{"plain", "a", "b", "number"}.at(static_cast<std::size_t>(part.role));
    out.begin_object().key("text").string(part.text).key("role").string(role);
    out.key("tick").integer(part.tick).end_object();
  });
}

}  // namespace

std::string figure_json(const Scenario& scenario, const Runs& runs) {
  if (!scenario.bodies.empty() || scenario.camera) {
    return "";
  }
  const SideRun& b = *sides_of(runs).back();
  const Comparison comparison = compare_traces(runs.a.trace, b.trace);
  const std::shared_ptr<const World> world = build_world(scenario);

  FigureWriter figure(scenario, runs);
  JsonWriter& out = figure.out().begin_object();
  figure.write_setting();
  write_verdict(out, make_verdict(scenario, runs));
  const std::optional<Mismatch> miss = first_stray(runs.a.trace, b.trace, usual_tolerance(runs));
  out.key("first")
      .integer((miss ? miss : comparison.first).value_or(Mismatch{}).tick)
      .key("widest")
      .integer(comparison.widest_tick);
  out.key("sides").array(sides_of(runs), [&](const SideRun* run) { figure.write_side(*run); });
  figure.write_gaps(runs.a.trace, runs.b ? b.trace : Trace());
  figure.write_terrain(*world);
  figure.write_solids(*world);
  return out.end_object().text();
}

}  // namespace footfall
