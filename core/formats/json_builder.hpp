#pragma once

#include <vector>

#include "json_document.hpp"

namespace footfall {

/// Makes a JsonDocument from values in the order of their text. Throws an InputError for a key that is given twice, or
/// nesting past the limit.
class JsonBuilder {
 public:
  using Kind = JsonDocument::Kind;
  using Node = JsonDocument::Node;

  /// `line` is for one line of a JSON Lines file, and otherwise 0.
  JsonBuilder(std::string file, std::size_t line);

  /// A null, a boolean, an integer or a fraction, each of which is whole in its node.
  void add(Node node);
  void add_long_integer(std::string_view digits);
  void add_string(std::string_view value);
  /// A value of another document, with all that it holds.
  void add_copy(const JsonDocument& from, const Node& node);

  void begin_array() { open(false); }
  void end_array();
  void begin_object() { open(true); }
  void key(std::string_view name);
  void end_object();

  /// No text of what has been added can be shorter.
  [[nodiscard]] std::size_t least_bytes() const { return least_bytes_; }
  /// Where the next value would go.
  [[nodiscard]] std::string place() const;

  JsonDocument finish() && { return std::move(document_); }

 private:
  struct Level {
    bool is_object;
    std::size_t count = 0;
    Node key;
  };

  Node keep_letters(Kind kind, std::string_view letters);
  void open(bool is_object);
  template <class Value>
  void close(Kind kind, std::vector<Value>& waiting, std::deque<Value>& store);

  JsonDocument document_;
  std::vector<Level> levels_;
  /// The values of arrays and objects that are still open.
  std::vector<Node> items_;
  std::vector<JsonDocument::Member> members_;
  std::size_t least_bytes_ = 0;
};

}  // namespace footfall
