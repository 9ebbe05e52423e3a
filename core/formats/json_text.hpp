#pragma once

#include "json_document.hpp"

// Text to a document and back. Only json_text.cpp sees the JSON library, which takes seconds to compile.

namespace footfall {

/// Throws an InputError for broken JSON, and as JsonBuilder does.
JsonDocument parse_json(std::string_view text, const std::string& file, std::size_t line);

/// Appends the node as compact JSON.
void write_json(const JsonDocument& document, const JsonDocument::Node& node, std::string& text);

/// `text` as a JSON string, with its quotes. Bytes that are not UTF-8 are replaced.
std::string json_string(std::string_view text);

}  // namespace footfall
