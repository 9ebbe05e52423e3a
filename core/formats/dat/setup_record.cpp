#include "setup_record.hpp"

#include <array>

namespace footfall::dat {
namespace {

constexpr std::uint32_t kHasParents = 0x1;
constexpr std::uint32_t kHasScales = 0x2;
constexpr std::uint32_t kFreeHeading = 0x4;
constexpr std::uint32_t kRestingPlacement = 101;
constexpr std::uint32_t kReplaceObjectHook = 5;
/// The payload of each type of animation hook, from type 1.
constexpr std::array<std::uint8_t, 26> kHookBytes{4, 4, 28, 0, 2, 4, 16, 12, 16, 12, 16, 8, 40,
                                                  4, 4, 4,  0, 4, 8, 12, 16, 12, 8,  12, 4, 40};

void skip_hook(RecordReader& in) {
  const std::uint32_t type = in.u32();
  if (type == 0 || type > kHookBytes.size()) {
    in.fail("an animation hook is of type " + std::to_string(type) + ", whose length is unknown");
  }
  in.skip(4 + kHookBytes[type - 1]);
  if (type == kReplaceObjectHook && (in.u16() & 0x8000U) != 0) {
    in.skip(2);
  }
}

/// A standing object takes the resting placement, or else placement 0.
void read_placements(RecordReader& in, std::vector<SetupPart>& parts) {
  bool resting = false;
  in.repeat(in.u32(), [&] {
    const std::uint32_t key = in.u32();
    const bool wanted = key == kRestingPlacement || (key == 0 && !resting);
    resting = resting || key == kRestingPlacement;
    for (SetupPart& part : parts) {
      const Pose pose = in.pose();
      part.pose = wanted ? pose : part.pose;
    }
    in.repeat(in.u32(), [&] { skip_hook(in); });
  });
}

}  // namespace

Setup read_setup(RecordReader& in) {
  Setup setup;
  const std::uint32_t flags = in.u32();
  setup.free_heading = (flags & kFreeHeading) != 0;
  setup.parts = in.list([&] { return SetupPart{.gfx_obj = in.u32()}; });
  in.skip((flags & kHasParents) != 0 ? 4 * setup.parts.size() : 0);
  if ((flags & kHasScales) != 0) {
    for (SetupPart& part : setup.parts) {
      part.scale = in.vec3().z;
    }
  }
  in.skip_list(36);  // Holding places.
  in.skip_list(36);  // Connection points.
  read_placements(in, setup.parts);
  setup.cylinders = in.list([&] { return Cylinder{in.vec3(), in.f32(), in.f32()}; });
  setup.spheres = in.list([&] { return in.sphere(); });
  in.skip(8);  // Height and radius.
  setup.step_up = in.f32();
  setup.step_down = in.f32();
  setup.sorting_sphere = in.sphere();
  return setup;
}

}  // namespace footfall::dat
