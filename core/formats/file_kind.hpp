#pragma once

#include <cstdint>
#include <string_view>

namespace footfall {

enum class FileKind : std::uint8_t { unknown, dump, capture, cell_log };

/// Which reader a text is for, by its content and without parsing it. A console log that has both cell changes and
/// `[resolve]` lines counts as a cell log.
FileKind kind_of_text(std::string_view text);

}  // namespace footfall
