#pragma once

#include <cstdint>
#include <vector>

#include "record_reader.hpp"

namespace footfall::dat {

struct SetupPart {
  std::uint32_t gfx_obj = 0;
  /// At rest, in the model's frame.
  Pose pose;
  /// Physics scales a part evenly, by the z of its stored scale.
  float scale = 1;
};

/// A model of several meshes. Retail: CSetup.
struct Setup {
  std::vector<SetupPart> parts;
  std::vector<Cylinder> cylinders;
  std::vector<Sphere> spheres;
  float step_up = 0;
  float step_down = 0;
  Sphere sorting_sphere;
  bool free_heading = false;
};

Setup read_setup(RecordReader& in);

}  // namespace footfall::dat
