#include "text.hpp"

#include <utf8/checked.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>

#include "input_error.hpp"

namespace footfall {
namespace {

/// `bytes` begin with the byte order mark. A last byte that is only half a unit is dropped.
std::string from_utf16(std::string_view bytes) {
  const std::size_t low = bytes.starts_with("\xFF") ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    const auto byte = [&](std::size_t which) { return static_cast<unsigned char>(bytes[at + which]); };
    units += static_cast<char16_t>(byte(low) + 256 * byte(1 - low));
  }
  std::string text;
  utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

/// The control codes, which a terminal obeys, and the two other characters that XML cannot hold.
bool is_unprintable(char32_t c) { return c < ' ' || (c >= 0x7F && c <= 0x9F) || c == 0xFFFE || c == 0xFFFF; }

}  // namespace

std::string decode_text(std::string bytes, const std::string& file) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    try {
      return from_utf16(bytes);
    } catch (const utf8::exception&) {
      throw InputError(file, "", "it is marked as UTF-16, but is not valid UTF-16");
    }
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.erase(0, 3);
  }
  return bytes;
}

std::string printable(std::string_view text, std::string_view kept) {
  constexpr char32_t kReplacement = 0xFFFD;
  const auto is_kept = [&](char c) { return (c >= ' ' && c <= '~') || kept.find(c) != std::string_view::npos; };
  if (std::all_of(text.begin(), text.end(), is_kept)) {
    return std::string(text);
  }
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  std::string shown;
  for (auto at = valid.begin(); at != valid.end();) {
    const bool stays = is_kept(*at);
    const char32_t c = utf8::next(at, valid.end());
    utf8::append(!stays && is_unprintable(c) ? kReplacement : c, std::back_inserter(shown));
  }
  return shown;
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
