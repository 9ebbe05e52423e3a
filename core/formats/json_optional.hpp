#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "json_reader.hpp"
#include "json_writer.hpp"

// Members that an object may leave out. A file or a link that doesn't use a later key has the bytes that it always had.

namespace footfall {

/// Leaves `value` as it is if the object lacks the key. `read` takes the member, or is one of JsonValue's getters.
template <class Value, class Read>
void read_if_given(const JsonValue& object, std::string_view key, Value& value, Read read) {
  if (const std::optional<JsonValue> member = object.find(key)) {
    value = std::invoke(read, *member);
  }
}

template <class Integer>
Integer read_integer_or(const JsonValue& object, std::string_view key, std::int64_t least, std::int64_t most,
                        Integer otherwise) {
  const std::optional<JsonValue> member = object.find(key);
  return member ? static_cast<Integer>(member->integer(least, most)) : otherwise;
}

inline std::string read_text(const JsonValue& object, std::string_view key) {
  const std::optional<JsonValue> text = object.find(key);
  return text ? text->string() : "";
}

/// `write` takes the writer and the value, or is one of JsonWriter's methods.
template <class Value, class Write>
void write_if_given(JsonWriter& out, std::string_view key, const std::optional<Value>& value, Write write) {
  if (value) {
    std::invoke(write, out.key(key), *value);
  }
}

template <class Value, class Write>
void write_or_null(JsonWriter& out, std::string_view key, const std::optional<Value>& value, Write write) {
  if (value) {
    std::invoke(write, out.key(key), *value);
  } else {
    out.key(key).null();
  }
}

/// Leaves the member out if it has its `usual` value.
template <class Value, class Write>
void write_unless(JsonWriter& out, std::string_view key, const Value& value, const Value& usual, Write write) {
  if (value != usual) {
    std::invoke(write, out.key(key), value);
  }
}

/// Leaves out a false flag.
inline void write_flag(JsonWriter& out, std::string_view key, bool flag) {
  write_unless(out, key, flag, false, &JsonWriter::boolean);
}

/// Leaves out an empty text.
inline void write_text(JsonWriter& out, std::string_view key, const std::string& text) {
  write_unless(out, key, text, {}, &JsonWriter::string);
}

}  // namespace footfall
