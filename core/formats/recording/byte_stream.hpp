#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "vec3.hpp"

namespace footfall::tracks {

/// Gives the next bytes of a file, or none at its end. They need last only until the next call.
using ReadMore = std::function<std::string_view()>;

/// A file from start to end, of which only a little is held at a time. A view lasts until the next call.
class ByteStream {
 public:
  explicit ByteStream(ReadMore read) : read_(std::move(read)) {}

  /// The next `count` bytes, or all that are left.
  std::string_view peek(std::size_t count) {
    while (held_.size() - at_ < count && !has_ended_) {
      held_.erase(0, std::exchange(at_, 0));
      const std::string_view more = read_();
      held_ += more;
      has_ended_ = more.empty();
    }
    return std::string_view(held_).substr(at_, count);
  }

  std::string_view take(std::size_t count) {
    const std::string_view bytes = peek(count);
    at_ += bytes.size();
    offset_ += bytes.size();
    return bytes;
  }

  /// False if the file ends first.
  bool skip(std::uint64_t count) {
    while (count > 0 && !peek(1).empty()) {
      count -= take(static_cast<std::size_t>(std::min<std::uint64_t>(count, held_.size() - at_))).size();
    }
    return count == 0;
  }

  /// How many bytes have been taken.
  [[nodiscard]] std::uint64_t offset() const { return offset_; }

 private:
  ReadMore read_;
  std::string held_;
  std::size_t at_ = 0;
  std::uint64_t offset_ = 0;
  bool has_ended_ = false;
};

/// Reads packed fields in order. Past the end it gives zeros and is no longer `whole`, so a caller checks once.
/// Most of what a network carries is not the game's, so a short record is no exception.
class Fields {
 public:
  explicit Fields(std::string_view bytes, std::endian order = std::endian::little) : bytes_(bytes), order_(order) {}

  std::string_view take(std::uint64_t count) {
    if (count > left()) {
      at_ = bytes_.size();
      is_whole_ = false;
      return {};
    }
    const auto size = static_cast<std::size_t>(count);
    return bytes_.substr(std::exchange(at_, at_ + size), size);
  }
  void skip(std::uint64_t count) { take(count); }
  /// To the next multiple of four from the start.
  void align() { skip((4 - at_ % 4) % 4); }

  std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
  std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }
  std::uint64_t u64() { return number(8); }
  float f32() { return std::bit_cast<float>(u32()); }
  Vec3 vec3() { return {f32(), f32(), f32()}; }

  [[nodiscard]] std::size_t left() const { return bytes_.size() - at_; }
  [[nodiscard]] bool is_whole() const { return is_whole_; }

 private:
  std::uint64_t number(std::size_t size) {
    const std::string_view bytes = take(size);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      value = (value << 8U) | static_cast<unsigned char>(bytes[order_ == std::endian::big ? i : size - 1 - i]);
    }
    return value;
  }

  std::string_view bytes_;
  std::endian order_;
  std::size_t at_ = 0;
  bool is_whole_ = true;
};

}  // namespace footfall::tracks
