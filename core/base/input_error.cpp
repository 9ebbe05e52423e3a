#include "input_error.hpp"

namespace footfall {
namespace {

std::string prefix(const std::string& part) { return part.empty() ? part : part + ": "; }

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

InputError::InputError(const std::string& file, const std::string& place, const std::string& cause)
    : std::runtime_error(prefix(file) + prefix(place) + cause), file_(file), place_(place), cause_(cause) {}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  std::string shown = "\"";
  for (const char byte : text) {
    if (shown.size() > kLongest && !continues_character(byte)) {
      shown += "...";
      break;
    }
    shown += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return shown + '"';
}

}  // namespace footfall
