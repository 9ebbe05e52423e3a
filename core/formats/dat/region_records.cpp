#include "region_records.hpp"

namespace footfall::dat {
namespace {

constexpr std::uint32_t kHasSound = 0x1;
constexpr std::uint32_t kHasScenes = 0x2;
constexpr std::uint32_t kHasSky = 0x10;

/// A list whose items are a fixed part and a name.
void skip_named_list(RecordReader& in, std::uint64_t fixed_bytes) {
  in.repeat(in.u32(), [&] {
    in.skip(fixed_bytes);
    in.skip_text();
  });
}

/// A list whose items are a fixed part and a list of their own.
void skip_nested_list(RecordReader& in, std::uint64_t fixed_bytes, std::uint64_t inner_bytes) {
  in.repeat(in.u32(), [&] {
    in.skip(fixed_bytes);
    in.skip_list(inner_bytes);
  });
}

void skip_calendar(RecordReader& in) {
  in.skip(20);
  in.skip_text();          // The era.
  skip_named_list(in, 8);  // Times of day.
  skip_named_list(in, 0);  // Weekdays.
  skip_named_list(in, 4);  // Seasons.
}

void skip_sky(RecordReader& in) {
  in.skip(16);
  in.repeat(in.u32(), [&] {
    in.skip(4);
    in.skip_text();
    in.skip_list(36);
    skip_nested_list(in, 44, 24);
  });
}

/// Four bytes that physics has no use for, then a list of numbers.
std::vector<std::uint32_t> read_numbers(RecordReader& in) {
  in.skip(4);
  return in.list([&] { return in.u32(); });
}

SceneTemplate read_template(RecordReader& in) {
  SceneTemplate item{.base = read_placed_model(in),
                     .frequency = in.f32(),
                     .spread_x = in.f32(),
                     .spread_y = in.f32(),
                     .scale = {in.f32(), in.f32()},
                     .most_turn = in.f32(),
                     .flatness = {in.f32(), in.f32()},
                     .faces_uphill = in.u32() != 0};
  in.skip(4);
  item.spawned_by_server = in.u32() != 0;
  return item;
}

}  // namespace

std::span<const std::uint32_t> Region::scenes_at(const TerrainCorner& corner) const {
  if (corner.type >= terrain_types.size() || corner.scenery_slot >= terrain_types[corner.type].size()) {
    return {};
  }
  const std::uint32_t group = terrain_types[corner.type][corner.scenery_slot];
  return group < scene_groups.size() ? scene_groups[group] : std::span<const std::uint32_t>{};
}

Region read_region(RecordReader& in) {
  Region region;
  in.skip(8);  // Number and version.
  in.skip_text();
  in.skip(32);  // Sizes, for which ACE uses constants.
  for (float& height : region.heights) {
    height = in.f32();
  }
  skip_calendar(in);
  const std::uint32_t parts = in.u32();
  if ((parts & kHasSky) != 0) {
    skip_sky(in);
  }
  if ((parts & kHasSound) != 0) {
    skip_nested_list(in, 4, 20);
  }
  if ((parts & kHasScenes) != 0) {
    region.scene_groups = in.list([&] { return read_numbers(in); });
  }
  region.terrain_types = in.list([&] {
    in.skip_text();
    return read_numbers(in);
  });
  return region;
}

Scene read_scene(RecordReader& in) {
  return in.list([&] { return read_template(in); });
}

}  // namespace footfall::dat
