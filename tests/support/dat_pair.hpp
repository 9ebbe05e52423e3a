#pragma once

#include "dat_image.hpp"

namespace footfall::test {

inline std::string repeated(const std::string& text, std::size_t count) {
  std::string whole;
  whole.reserve(text.size() * count);
  for (std::size_t i = 0; i < count; ++i) {
    whole += text;
  }
  return whole;
}

/// The fixtures' two data files, and ways to change what their landblock 0x7F3F holds.
struct DatPair {
  static constexpr std::uint32_t kModel = 0x01000001;
  static constexpr std::uint32_t kSetup = 0x02000002;
  static constexpr std::uint32_t kLeaf = 0x4C454146;
  static constexpr std::uint32_t kFrontOnly = 0x42506E6E;

  std::string cell_file;
  std::string portal_file;

  static void edit(std::string& file, const std::function<void(DatImage&)>& change) {
    DatImage image(file);
    change(image);
    file = image.bytes();
  }

  /// Makes `model` the landblock's only listed object, or its only building, `copies` times over.
  void stand(std::uint32_t model, std::uint32_t copies = 1, bool as_building = false, float x = 100) {
    const std::string placed = Fields().u32(model).floats({x, 100, 20, 1, 0, 0, 0}).bytes;
    std::string info = Fields().u32(0x7F3FFFFE).u32(0).u32(as_building ? 0 : copies).bytes;
    info += as_building ? Fields().u32(1).bytes + placed + Fields().zeros(8).bytes
                        : repeated(placed, copies) + Fields().u32(0).bytes;
    edit(cell_file, [&](DatImage& image) { image.records[0x7F3FFFFE] = info; });
  }

  void add_record(std::uint32_t id, const std::string& body) {
    edit(portal_file, [&](DatImage& image) { image.records[id] = Fields().u32(id).bytes + body; });
  }

  /// A triangle and a sliver, under `depth` - 1 inner nodes. The polygon count takes four bytes.
  void add_mesh(std::size_t depth = 1, std::uint32_t format = 1, std::uint32_t inner_tag = kFrontOnly) {
    Fields mesh;
    mesh.u32(1).u8(0).u32(format).u32(3);
    mesh.u32(7).floats({0, 0, 0}).zeros(12).u32(8).floats({1, 0, 0}).zeros(12).u32(9).floats({0, 1, 0}).zeros(12);
    mesh.u8(0xC0).u8(0).u16(2);
    mesh.u16(20).u8(3).u8(4).zeros(8).u16(7).u16(8).u16(8);
    mesh.u16(30).u8(3).u8(4).zeros(8).u16(7).u16(8).u16(9);
    mesh.bytes += repeated(Fields().u32(inner_tag).floats({0, 0, 1, 0}).bytes, depth - 1);
    mesh.u32(kLeaf).u32(0).u32(0).floats({0, 0, 0, 2}).u32(2).u16(20).u16(30);
    add_record(kModel, mesh.bytes + repeated(Fields().floats({0, 0, 0, 2}).bytes, depth - 1));
  }

  /// `parts` copies of the mesh, each 1 m east of the origin, and one hook.
  void add_setup(std::uint32_t parts, std::uint32_t hook = 26) {
    Fields setup;
    setup.u32(0).u32(parts).bytes += repeated(Fields().u32(kModel).bytes, parts);
    setup.zeros(8).u32(1).u32(101).bytes += repeated(Fields().floats({1, 0, 0, 1, 0, 0, 0}).bytes, parts);
    add_record(kSetup, setup.u32(1).u32(hook).zeros(4 + 40).zeros(8 + 16 + 16).bytes);
  }
};

}  // namespace footfall::test
