#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace footfall::fuzz {

/// One reader, followed by a few ticks on what it accepts.
struct Target {
  std::string_view name;
  /// Throws an InputError for input that it refuses. Any other exception is a fault.
  void (*read)(const std::string& bytes);
  /// Inputs that it accepts, made from the fixtures.
  std::vector<std::string> (*seeds)();

  /// Whether the input was accepted.
  [[nodiscard]] bool run(const std::string& bytes) const;
};

std::span<const Target> targets();

}  // namespace footfall::fuzz
