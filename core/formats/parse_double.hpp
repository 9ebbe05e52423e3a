#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace footfall {

/// Nothing unless all of `text` is one number, which may be in hex, infinite or NaN.
inline std::optional<double> parse_double(std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  const double value = std::strtod(terminated.c_str(), &end);
  return text.empty() || end != terminated.c_str() + terminated.size() ? std::nullopt : std::optional(value);
}

}  // namespace footfall
