#pragma once

#include <cstddef>
#include <cstdint>

namespace footfall {

/// SplitMix64. The standard library's distributions differ from platform to platform, and a seed must not.
class Dice {
 public:
  /// Each `stream` of a seed is a sequence of its own.
  Dice(std::uint64_t seed, std::uint64_t stream) : state_(seed) {
    state_ = next() ^ stream;
    state_ = next();
  }

  /// From 0 to `count` - 1.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
  bool one_in(std::size_t count) { return below(count) == 0; }
  /// One item of an array or a vector, which must not be empty.
  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }
  float between(float least, float most) {
    return least + (most - least) * (static_cast<float>(next() >> 40U) / 16777216.0F);
  }

 private:
  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = (state_ ^ (state_ >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace footfall
