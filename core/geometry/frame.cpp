#include "frame.hpp"

namespace footfall {
namespace {

std::array<Lanes, 3> columns_of(Vec3 x_row, Vec3 y_row, Vec3 z_row) {
  return {Lanes{x_row.x, y_row.x, z_row.x, 0}, Lanes{x_row.y, y_row.y, z_row.y, 0},
          Lanes{x_row.z, y_row.z, z_row.z, 0}};
}

}  // namespace

Frame::Frame(Vec3 origin, Quaternion rotation) : origin_(origin), rotation_(rotation) {
  const auto [w, x, y, z] = rotation;
  const float x2 = x + x;
  const float y2 = y + y;
  const float z2 = z + z;
  outward_ = columns_of({(1 - y * y2) - z * z2, x * y2 - w * z2, x * z2 + w * y2},
                        {x * y2 + w * z2, (1 - x * x2) - z * z2, y * z2 - w * x2},
                        {x * z2 - w * y2, y * z2 + w * x2, (1 - x * x2) - y * y2});
  inward_ = columns_of({1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (z * x - y * w)},
                       {2 * (x * y - z * w), 1 - 2 * (z * z + x * x), 2 * (y * z + x * w)},
                       {2 * (z * x + y * w), 2 * (y * z - x * w), 1 - 2 * (y * y + x * x)});
}

}  // namespace footfall
