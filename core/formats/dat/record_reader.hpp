#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "frame.hpp"
#include "input_error.hpp"
#include "plane.hpp"
#include "sphere.hpp"

namespace footfall::dat {

struct Pose {
  Vec3 origin;
  Quaternion rotation;
};

/// One record is absent or damaged. The rest of its file may be sound.
class RecordError : public InputError {
 public:
  using InputError::InputError;
};

/// Reads little-endian, tightly packed fields in order. Running off the end throws a RecordError.
class RecordReader {
 public:
  /// `place` names the record in messages.
  RecordReader(std::string bytes, std::string file, std::string place);

  std::uint8_t u8() { return static_cast<std::uint8_t>(unsigned_of(1)); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(unsigned_of(2)); }
  std::uint32_t u32() { return unsigned_of(4); }
  float f32() { return std::bit_cast<float>(u32()); }
  Vec3 vec3() { return {f32(), f32(), f32()}; }
  Plane plane() { return {vec3(), f32()}; }
  Sphere sphere() { return {vec3(), f32()}; }
  Pose pose() { return {vec3(), {f32(), f32(), f32(), f32()}}; }
  /// A count of one, two or four bytes.
  std::uint32_t packed();

  void skip(std::uint64_t bytes);
  /// To the next multiple of four from the start of the record.
  void align();
  void skip_text();
  /// A 32-bit count, then that many items of one size.
  void skip_list(std::uint64_t item_bytes) { skip(u32() * item_bytes); }

  /// Calls `visit` `count` times. Each call must read at least a byte.
  template <class Visit>
  void repeat(std::size_t count, Visit visit) {
    require(count);
    for (std::size_t i = 0; i < count; ++i) {
      visit();
    }
  }

  /// The results of `count` calls of `read`.
  template <class Read>
  auto items(std::size_t count, Read read) {
    std::vector<std::invoke_result_t<Read>> result;
    repeat(count, [&] { result.push_back(read()); });
    return result;
  }

  /// A 32-bit count, then that many items.
  template <class Read>
  auto list(Read read) {
    return items(u32(), read);
  }

  [[noreturn]] void fail(const std::string& cause) const;
  /// Throws a plain InputError, which ends the whole import.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  std::uint32_t unsigned_of(std::size_t bytes);
  void require(std::uint64_t bytes) const;

  std::string bytes_;
  std::string file_;
  std::string place_;
  std::size_t at_ = 0;
};

}  // namespace footfall::dat
