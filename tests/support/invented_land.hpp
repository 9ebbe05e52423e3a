#pragma once

#include <cmath>

#include "dat_image.hpp"

namespace footfall::test {

/// Adds an invented island of `side` by `side` landblocks from 0x0000, round what the file holds already. Each tenth
/// landblock of the sea is a dungeon of `cells` cells, whose own records are fillers.
inline void add_invented_land(DatImage& image, std::uint32_t side, std::uint32_t cells) {
  const auto level_at = [&](double x, double y) {
    const double east = x / (4.0 * side) - 1;
    const double north = y / (4.0 * side) - 1;
    double level = 90 - 130 * (east * east + north * north);
    for (int octave = 0; octave < 9; ++octave) {
      const double wave = 4 * std::pow(1.7, octave);
      const double along = east * std::cos(wave) + north * std::sin(wave);
      level += 130 / wave * std::sin(wave * along + std::sin(wave * (north - east) / 2));
    }
    return static_cast<std::uint32_t>(std::clamp(level, 0.0, 255.0));
  };
  for (std::uint32_t block = 0; block < side * side; ++block) {
    const std::uint32_t id = (block / side) << 24U | (block % side) << 16U;
    Fields words;
    Fields levels;
    for (std::uint32_t corner = 0; corner < 81; ++corner) {
      const std::uint32_t x = 8 * (block / side) + corner / 9;
      const std::uint32_t y = 8 * (block % side) + corner % 9;
      const std::uint32_t level = level_at(x, y);
      words.u16(level == 0 ? 18U << 2U : 0);
      levels.u8(level);
    }
    const bool is_dungeon = block % 10 == 0 && id >> 24U >= 8 && levels.bytes == std::string(81, '\0');
    const std::string terrain =
        Fields().u32(id | 0xFFFFU).u32(is_dungeon ? 1 : 0).bytes + words.bytes + levels.u8(0).bytes;
    if (image.records.emplace(id | 0xFFFFU, terrain).second && is_dungeon) {
      image.records[id | 0xFFFEU] = Fields().u32(id | 0xFFFEU).u32(cells).zeros(8).bytes;
      for (std::uint32_t cell = 0; cell < cells; ++cell) {
        image.fillers[id + 0x100 + cell] = 200;
      }
    }
  }
}

}  // namespace footfall::test
