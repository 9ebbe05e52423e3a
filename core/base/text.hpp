#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace footfall {

/// A file's bytes as UTF-8 with no byte order mark. Throws InputError on broken UTF-16.
std::string decode_text(std::string bytes, const std::string& file);

/// Valid UTF-8 that is safe in a terminal and in XML. Each control code that is not among `kept`, and each byte that is
/// not UTF-8, becomes U+FFFD, the replacement character.
std::string printable(std::string_view text, std::string_view kept = "");

/// The shortest decimal that reads back as the same binary32. Both zeros print as `0`.
std::string number_text(float value);

/// The binary32 nearest to `text`, or nothing unless all of it is one finite number.
std::optional<float> parse_number(std::string_view text);

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);

}  // namespace footfall
