#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace footfall {

/// What a JsonValue points into: parsed JSON at eight bytes a value. The JSON library's own tree takes four times that
/// or more, which would let a link that is within its limit of 16 MB cost 400 MB to refuse.
class JsonDocument {
 public:
  enum class Kind : std::uint8_t {
    null,
    boolean,
    integer,
    /// One that does not fit 32 bits. It is kept as its digits.
    long_integer,
    fraction,
    string,
    array,
    object,
  };

  /// A stretch of one of the document's stores. No file within the limit has 2^29 of anything.
  class Node {
   public:
    Node() = default;
    Node(Kind kind, std::size_t word, std::size_t size = 0)
        : head_(static_cast<std::uint32_t>(size << 3U) | static_cast<std::uint32_t>(kind)),
          word_(static_cast<std::uint32_t>(word)) {}

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(head_ & 7U); }
    [[nodiscard]] std::size_t size() const { return head_ >> 3U; }
    /// Where the stretch starts, or else the bits of a boolean, an integer or a fraction.
    [[nodiscard]] std::uint32_t word() const { return word_; }

   private:
    std::uint32_t head_ = 0;
    std::uint32_t word_ = 0;
  };

  struct Member {
    Node key;
    Node value;
  };

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const Node& root() const { return root_; }

  [[nodiscard]] const Node& item(const Node& array, std::size_t index) const { return items_[array.word() + index]; }
  /// By rising key.
  [[nodiscard]] const Member& member(const Node& object, std::size_t index) const {
    return members_[object.word() + index];
  }
  [[nodiscard]] const Node* find(const Node& object, std::string_view key) const;

  [[nodiscard]] std::string_view key(const Member& member) const { return letters(member.key); }
  [[nodiscard]] const std::string& string(const Node& string) const { return strings_[string.word()]; }
  [[nodiscard]] std::string_view digits(const Node& long_integer) const { return letters(long_integer); }

  /// The node's path, such as `line 3, inputs[2].move`.
  [[nodiscard]] std::string place(const Node& node) const;

 private:
  friend class JsonBuilder;

  [[nodiscard]] std::string_view letters(const Node& node) const {
    return {letters_.data() + node.word(), node.size()};
  }
  [[nodiscard]] std::string key_step(const Node& key) const;
  static std::string index_step(std::size_t index);
  /// `steps` is such as `.inputs[2].move`.
  [[nodiscard]] std::string place_of_steps(std::string steps) const;
  bool find_steps(const Node& from, const Node& target, std::string& steps) const;

  std::string file_;
  std::size_t line_ = 0;
  Node root_;
  // A vector would need room for two copies as it grew.
  std::deque<Node> items_;
  std::deque<Member> members_;
  /// The first stands for every empty string.
  std::deque<std::string> strings_{1};
  /// Keys and long integers, end to end.
  std::string letters_;
};

}  // namespace footfall
