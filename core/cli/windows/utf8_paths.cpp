// MinGW's g++ 12 writes a std::filesystem::path as UTF-8, but reads one as Latin-1 (GCC bug 95048). It reads by calling
// mbrtowc, so the link sends that call here. This file can go once the compiler is 12.3 or later.
#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cwchar>
#include <utility>

std::size_t read_utf8(wchar_t* unit, const char* bytes, std::size_t count, std::mbstate_t* held) asm("__wrap_mbrtowc");

/// Gives one UTF-16 unit, and the count of bytes used. A letter of two units leaves its last byte for the second call.
std::size_t read_utf8(wchar_t* unit, const char* bytes, std::size_t count, std::mbstate_t* held) {
  if (*held != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*held, 0));
    return 1;
  }
  const int length = std::clamp(std::countl_one(static_cast<unsigned char>(*bytes)), 1, static_cast<int>(count));
  std::array<wchar_t, 2> units{L'?'};
  MultiByteToWideChar(CP_UTF8, 0, bytes, length, units.data(), units.size());
  *unit = units[0];
  *held = IS_HIGH_SURROGATE(units[0]) ? units[1] : 0;
  return static_cast<std::size_t>(*held == 0 ? length : length - 1);
}
