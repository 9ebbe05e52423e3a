#include "dump.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "input_error.hpp"
#include "json_reader.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall {
namespace {

using Matrix = std::array<std::array<double, 3>, 3>;

std::uint32_t read_id(const JsonValue& json) { return static_cast<std::uint32_t>(json.integer(0, 0xFFFFFFFF)); }

Vec3 read_point(const JsonValue& json) {
  const Vec3 point{json["X"].number(), json["Y"].number(), json["Z"].number()};
  if (!within_coordinate_limits(point)) {
    json.fail("a coordinate is outside ±10000");
  }
  return point;
}

Outline read_polygon(const JsonValue& json) {
  if (const std::optional<JsonValue> plane = json.find("Plane")) {
    // It is recomputed from the vertices, but a "NaN" in it shows that the client was in trouble.
    read_point((*plane)["Normal"]);
    static_cast<void>((*plane)["D"].number());
  }
  return json["Vertices"].map(read_point);
}

/// Starts from the largest of the four squares, since `w` is nearly 0 in a half turn. Points are row vectors.
Quaternion quaternion_of(const Matrix& m) {
  const double wx = m[1][2] - m[2][1];
  const double wy = m[2][0] - m[0][2];
  const double wz = m[0][1] - m[1][0];
  const double xy = m[0][1] + m[1][0];
  const double xz = m[0][2] + m[2][0];
  const double yz = m[1][2] + m[2][1];
  // Four times each product of two of w, x, y and z.
  const std::array<std::array<double, 4>, 4> products{{{1 + m[0][0] + m[1][1] + m[2][2], wx, wy, wz},
                                                       {wx, 1 + m[0][0] - m[1][1] - m[2][2], xy, xz},
                                                       {wy, xy, 1 - m[0][0] + m[1][1] - m[2][2], yz},
                                                       {wz, xz, yz, 1 - m[0][0] - m[1][1] + m[2][2]}}};
  std::size_t largest = 0;
  for (std::size_t i = 1; i < products.size(); ++i) {
    largest = products[i][i] > products[largest][largest] ? i : largest;
  }
  const auto part = [&](std::size_t i) {
    return static_cast<float>(products[largest][i] / (2 * std::sqrt(products[largest][largest])));
  };
  return {part(0), part(1), part(2), part(3)};
}

Vec3 matrix_row(const JsonValue& transform, char row) {
  const auto entry = [&](char column) { return transform[std::string{'M', row, column}].number(); };
  return {entry('1'), entry('2'), entry('3')};
}

Quaternion rotation_in_transform(const JsonValue& transform) {
  constexpr float kTolerance = 0.002F;
  const Vec3 x = matrix_row(transform, '1');
  const Vec3 y = matrix_row(transform, '2');
  const Vec3 z = matrix_row(transform, '3');
  for (const float error : {length(x) - 1, length(y) - 1, dot(x, y), length(cross(x, y) - z)}) {
    if (!(std::abs(error) < kTolerance)) {
      transform.fail("its upper 3 × 3 is not a rotation");
    }
  }
  const auto wide = [](Vec3 row) {
    return std::array{static_cast<double>(row.x), static_cast<double>(row.y), static_cast<double>(row.z)};
  };
  return quaternion_of({wide(x), wide(y), wide(z)});
}

void require_numbers(const JsonValue& json, std::string_view key) {
  if (const std::optional<JsonValue> matrix = json.find(key); matrix && matrix->is_object()) {
    for (const auto& [name, entry] : matrix->members()) {
      if (entry.is_string()) {
        static_cast<void>(entry.number());
      }
    }
  }
}

std::vector<PortalDescription> read_portals(const JsonValue& json, const std::vector<Outline>& drawn) {
  constexpr std::uint32_t kFacesIn = 0x2;
  constexpr std::size_t kMostPortals = 255;
  std::map<std::uint32_t, std::size_t> places;
  std::size_t place = 0;
  for (const JsonValue& polygon : json["PortalPolygons"].items()) {
    places.emplace(read_id(polygon["Id"]), place++);
  }
  std::vector<PortalDescription> portals;
  for (const JsonValue& portal : json["Portals"].items()) {
    const auto found = places.find(read_id(portal["PolygonId"]));
    if (found == places.end()) {
      portal["PolygonId"].fail("no polygon in PortalPolygons has this Id");
    }
    if (portals.size() == kMostPortals) {
      json["Portals"].fail("a cell has at most 255 portals");
    }
    Outline outline = drawn[found->second];
    if ((read_id(portal["Flags"]) & kFacesIn) == 0 && !outline.empty()) {
      std::reverse(outline.begin() + 1, outline.end());
    }
    portals.push_back({index_of(read_id(portal["OtherCellId"])), outline});
  }
  return portals;
}

std::size_t corner_count(const std::vector<Outline>& polygons) {
  std::size_t count = 0;
  for (const Outline& polygon : polygons) {
    count += polygon.size();
  }
  return count;
}

CellDump read_dumped_cell(const JsonValue& json) {
  CellDump cell{.id = read_id(json["CellId"])};
  if (!names_a_cell(cell.id) || !is_interior(cell.id)) {
    json["CellId"].fail(hex_text(cell.id) + " is not the id of an interior cell");
  }
  require_numbers(json, "WorldTransform");
  require_numbers(json, "InverseWorldTransform");
  cell.rotation = rotation_in_transform(json["WorldTransform"]);
  cell.position = matrix_row(json["WorldTransform"], '4');
  cell.collision = json["ResolvedPolygons"].map(read_polygon);
  cell.drawn = json["PortalPolygons"].map(read_polygon);
  if (corner_count(cell.collision) + corner_count(cell.drawn) > kMostCellCorners) {
    json.fail("the cell's polygons have more than " + std::to_string(kMostCellCorners) + " corners");
  }
  cell.portals = read_portals(json, cell.drawn);
  for (const JsonValue& other : json.list("VisibleCellIds")) {
    if (const CellIndex index = index_of(read_id(other)); index != index_of(cell.id)) {
      cell.visible.push_back(index);
    }
  }
  return cell;
}

GfxObjDump read_gfx_obj(const JsonValue& json) {
  GfxObjDump model{.id = read_id(json["GfxObjId"]), .collision = json["ResolvedPolygons"].map(read_polygon)};
  if (const std::optional<JsonValue> radius = json.find("BoundingSphereRadius")) {
    model.bounds = {read_point(json["BoundingSphereOrigin"]), radius->number()};
    if (model.bounds.radius < 0) {
      radius->fail("a radius cannot be negative");
    }
  }
  return model;
}

}  // namespace

void check_dump_size(std::size_t bytes, const std::string& file) {
  if (bytes > kMostDumpBytes) {
    throw InputError(file, "", "it is larger than 16 MB, the limit for a dump");
  }
}

Dump read_dump(std::string_view text, const std::string& file) {
  if (trimmed(text).empty()) {
    throw InputError(file, "", "the file is empty");
  }
  check_dump_size(text.size(), file);
  const JsonValue json = JsonValue::parse(text, file);
  if (json.is_object() && json.find("CellId")) {
    return {file, read_dumped_cell(json)};
  }
  if (json.is_object() && json.find("GfxObjId")) {
    return {file, read_gfx_obj(json)};
  }
  throw InputError(file, "", "it is not an OpenAC dump, since it has no CellId or GfxObjId");
}

}  // namespace footfall
