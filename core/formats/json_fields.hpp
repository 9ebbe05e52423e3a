#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace footfall {

/// The values of one row of a table, as text, by name.
using RowFields = std::map<std::string, std::string, std::less<>>;

/// A JSON object as such a row, or nothing if `text` is not one. A number keeps all its digits, which a time in seconds
/// since 1970 needs. An array's items are joined by commas. Nulls and anything deeper are left out.
std::optional<RowFields> json_fields(std::string_view text);

}  // namespace footfall
