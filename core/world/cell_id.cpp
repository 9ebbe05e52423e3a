#include "cell_id.hpp"

#include <charconv>

namespace footfall {

std::string hex_text(std::uint32_t value, int digits) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string text = "0x";
  for (int digit = digits - 1; digit >= 0; --digit) {
    text += kDigits[(value >> (4 * digit)) & 0xFU];
  }
  return text;
}

std::optional<std::uint32_t> parse_hex(std::string_view text) {
  if (text.starts_with("0x") || text.starts_with("0X")) {
    text.remove_prefix(2);
  }
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, 16);
  if (error != std::errc{} || end != text.data() + text.size() || text.size() > 8) {
    return std::nullopt;
  }
  return value;
}

}  // namespace footfall
