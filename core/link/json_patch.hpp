#pragma once

#include <string>

#include "json_reader.hpp"

// JSON Merge Patch (RFC 7396), with one addition so that a long list is not repeated for the sake of one item: an
// array of objects can be patched by `{"items": [...]}`, in which a number is the old item with that index,
// `[index, patch]` is that item patched, and an object is a new item.

namespace footfall {

/// What turns `base` into `edited`, as compact JSON. Neither may hold a null.
std::string make_patch(const JsonValue& base, const JsonValue& edited);

/// Throws an InputError for a patch that does not fit, and std::length_error once the result passes `most_bytes`.
std::string apply_patch(const JsonValue& base, const JsonValue& patch, std::size_t most_bytes);
/// The same as a value, without the cost of a text. It throws only once even the shortest text would be too long.
JsonValue patched(const JsonValue& base, const JsonValue& patch, std::size_t most_bytes);

}  // namespace footfall
