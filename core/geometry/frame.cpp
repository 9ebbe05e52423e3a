#include "frame.hpp"

namespace footfall {

Frame::Frame(Vec3 origin, Quaternion rotation) : origin_(origin), rotation_(rotation) {
  const auto [w, x, y, z] = rotation;
  const float x2 = x + x;
  const float y2 = y + y;
  const float z2 = z + z;
  outward_ = {{{(1 - y * y2) - z * z2, x * y2 - w * z2, x * z2 + w * y2},
               {x * y2 + w * z2, (1 - x * x2) - z * z2, y * z2 - w * x2},
               {x * z2 - w * y2, y * z2 + w * x2, (1 - x * x2) - y * y2}}};
  inward_ = {{{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (z * x - y * w)},
              {2 * (x * y - z * w), 1 - 2 * (z * z + x * x), 2 * (y * z + x * w)},
              {2 * (z * x + y * w), 2 * (y * z - x * w), 1 - 2 * (y * y + x * x)}}};
}

}  // namespace footfall
