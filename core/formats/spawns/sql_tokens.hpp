#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace footfall {

struct SqlToken {
  enum class Kind : std::uint8_t { end, word, string, symbol };

  Kind kind = Kind::end;
  /// A word is a keyword, a number or a name, in lower case and without backticks. A string has its escapes undone.
  std::string text;
  std::size_t line = 0;

  [[nodiscard]] bool is(std::string_view wanted) const { return kind != Kind::string && text == wanted; }
  [[nodiscard]] bool ends_statement() const { return kind == Kind::end || is(";"); }
};

/// Splits MySQL's text into tokens, since a name or a speech may hold a semicolon or a bracket. Comments are left out.
class SqlTokens {
 public:
  /// Both must outlive it.
  SqlTokens(std::string_view text, const std::string& file) : rest_(text), file_(file) { take(); }

  [[nodiscard]] const SqlToken& next() const { return next_; }
  /// Throws an InputError if the token after it is a string or a comment that never ends.
  SqlToken take();
  /// Takes the next only if it is this.
  bool accept(std::string_view wanted);

 private:
  std::string_view cut(std::size_t count);
  void skip_blanks_and_comments();
  std::string cut_quoted();
  std::string cut_word();
  [[noreturn]] void fail_unended(std::size_t line, const std::string& what) const;

  std::string_view rest_;
  const std::string& file_;
  std::size_t line_ = 1;
  SqlToken next_;
};

}  // namespace footfall
