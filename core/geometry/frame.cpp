#include "frame.hpp"

#include "registers.hpp"

namespace footfall {
namespace {

std::array<Lanes, 3> columns_of(Vec3 x_row, Vec3 y_row, Vec3 z_row) {
  return {Lanes{x_row.x, y_row.x, z_row.x, 0}, Lanes{x_row.y, y_row.y, z_row.y, 0},
          Lanes{x_row.z, y_row.z, z_row.z, 0}};
}

template <class Real>
std::array<Vec3, 3> outward_rows(Quaternion rotation) {
  const Real w = load<Real>(rotation.w);
  const auto [x, y, z] = load<Real>(Vec3{rotation.x, rotation.y, rotation.z});
  const Real x2 = x + x;
  const Real y2 = y + y;
  const Real z2 = z + z;
  return {store(Loaded<Real>{(1 - y * y2) - z * z2, x * y2 - w * z2, x * z2 + w * y2}),
          store(Loaded<Real>{x * y2 + w * z2, (1 - x * x2) - z * z2, y * z2 - w * x2}),
          store(Loaded<Real>{x * z2 - w * y2, y * z2 + w * x2, (1 - x * x2) - y * y2})};
}

}  // namespace

Frame::Frame(Vec3 origin, Quaternion rotation) : origin_(origin), rotation_(rotation) {
  const auto [w, x, y, z] = rotation;
  const auto [x_row, y_row, z_row] = outward_rows<float>(rotation);
  outward_ = columns_of(x_row, y_row, z_row);
  inward_ = columns_of({1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (z * x - y * w)},
                       {2 * (x * y - z * w), 1 - 2 * (z * z + x * x), 2 * (y * z + x * w)},
                       {2 * (z * x + y * w), 2 * (y * z - x * w), 1 - 2 * (y * y + x * x)});
}

Vec3 Frame::widely_to_outer(Vec3 point, Vec3 origin) const {
  const auto [x_row, y_row, z_row] = outward_rows<double>(rotation_);
  const Loaded<double> turned{dot<double>(point, x_row), dot<double>(point, y_row), dot<double>(point, z_row)};
  return store(turned + load<double>(origin));
}

}  // namespace footfall
