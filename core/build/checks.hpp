#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include "description.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"
#include "text.hpp"
#include "vec3.hpp"

namespace footfall {

/// A JSON path, built as a check descends and only spelt out if it fails. It must not outlive its parent or its key.
class Place {
 public:
  explicit Place(std::string_view file = "") : key_(file) {}

  Place operator/(std::string_view key) const { return {this, key, 0}; }
  Place operator[](std::size_t index) const { return {this, "", index}; }

  [[nodiscard]] std::string path() const {
    if (parent_ == nullptr) {
      return "";
    }
    const std::string above = parent_->path();
    if (key_.empty()) {
      return above + '[' + std::to_string(index_) + ']';
    }
    return (above.empty() ? above : above + '.') + std::string(key_);
  }

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(file(), path(), cause); }

 private:
  Place(const Place* parent, std::string_view key, std::size_t index) : parent_(parent), key_(key), index_(index) {}
  [[nodiscard]] std::string file() const { return parent_ == nullptr ? std::string(key_) : parent_->file(); }

  const Place* parent_ = nullptr;
  /// At the root, the file.
  std::string_view key_;
  std::size_t index_ = 0;
};

template <class Items, class Check>
void each(const Items& items, const Place& place, Check check) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    check(items[i], place[i]);
  }
}

inline void check_range(float value, Range range, const Place& place) {
  if (!range.holds(value)) {
    place.fail("must be from " + number_text(range.least) + " to " + number_text(range.most) + ", not " +
               number_text(value));
  }
}

inline void check_rotation(Quaternion rotation, const Place& place) {
  const float size = std::sqrt(squared(rotation.w) + squared(Vec3{rotation.x, rotation.y, rotation.z}));
  if (!limits::kRotationLength.holds(size)) {
    place.fail("a rotation's length must be within 0.001 of 1, not " + number_text(size));
  }
}

inline void check_parts(Vec3 vector, Range range, const Place& place) {
  check_range(vector.x, range, place[0]);
  check_range(vector.y, range, place[1]);
  check_range(vector.z, range, place[2]);
}

inline void check_point(Vec3 point, const Place& place) { check_parts(point, limits::kCoordinate, place); }

void check_shape(const ShapeDescription& shape, const Place& place);

}  // namespace footfall
