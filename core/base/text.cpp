#include "text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <codecvt>
#include <cstdlib>
#include <locale>

#include "input_error.hpp"

namespace footfall {
namespace {

// C++20 deprecates its only transcoder and offers no other.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
/// Big-endian has no name: it is any mode without `little_endian`, and this one does nothing to reading.
constexpr std::codecvt_mode kBigEndian = std::generate_header;

template <std::codecvt_mode Order>
std::u32string code_points(const std::string& units) {
  return std::wstring_convert<std::codecvt_utf16<char32_t, 0x10FFFF, Order>, char32_t>().from_bytes(units);
}

/// libc++ does not take the byte order from the mark, so it is told.
std::string from_utf16(const std::string& bytes) {
  const std::string units = bytes.substr(2);
  const std::u32string points =
      bytes.starts_with("\xFF") ? code_points<std::little_endian>(units) : code_points<kBigEndian>(units);
  return std::wstring_convert<std::codecvt_utf8<char32_t>, char32_t>().to_bytes(points);
}
#pragma GCC diagnostic pop

}  // namespace

std::string decode_text(std::string bytes, const std::string& file) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    try {
      return from_utf16(bytes);
    } catch (const std::range_error&) {
      throw InputError(file, "", "it is marked as UTF-16, but is not valid UTF-16");
    }
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.erase(0, 3);
  }
  return bytes;
}

std::string number_text(float value) {
  std::array<char, 32> digits{};
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0F);
  return {digits.data(), written.ptr};
}

std::optional<float> parse_number(std::string_view text) {
  // Emscripten's library has no from_chars for floats.
  const std::string terminated(text);
  char* end = nullptr;
  const float value = std::strtof(terminated.c_str(), &end);
  if (text.empty() || end != terminated.c_str() + terminated.size() || !std::isfinite(value)) {
    return std::nullopt;
  }
  return value;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::transform(lower.begin(), lower.end(), lower.begin(),
                 [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlank = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlank);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(kBlank) - first + 1);
}

}  // namespace footfall
