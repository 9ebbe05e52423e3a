#include "sql_tokens.hpp"

#include <algorithm>
#include <utility>

#include "input_error.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr std::string_view kSqlBlanks = " \t\r\n";

constexpr bool is_sql_digit(char c) { return c >= '0' && c <= '9'; }

constexpr bool is_sql_letter(char c) {
  return is_sql_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

}  // namespace

SqlToken SqlTokens::take() {
  skip_blanks_and_comments();
  SqlToken token{.line = line_};
  if (rest_.starts_with('\'') || rest_.starts_with('"')) {
    token = {SqlToken::Kind::string, cut_quoted(), token.line};
  } else if (rest_.starts_with('`')) {
    token = {SqlToken::Kind::word, lower_case(cut_quoted()), token.line};
  } else if (std::string word = cut_word(); !word.empty()) {
    token = {SqlToken::Kind::word, std::move(word), token.line};
  } else if (!rest_.empty()) {
    token = {SqlToken::Kind::symbol, std::string(cut(1)), token.line};
  }
  return std::exchange(next_, std::move(token));
}

bool SqlTokens::accept(std::string_view wanted) {
  const bool is_there = next_.is(wanted);
  if (is_there) {
    take();
  }
  return is_there;
}

std::string_view SqlTokens::cut(std::size_t count) {
  const std::string_view taken = rest_.substr(0, count);
  for (std::size_t i = 0; i < taken.size(); ++i) {
    line_ += rest_[i] == '\n' || (rest_[i] == '\r' && !rest_.substr(i).starts_with("\r\n")) ? 1 : 0;
  }
  rest_.remove_prefix(taken.size());
  return taken;
}

void SqlTokens::skip_blanks_and_comments() {
  while (true) {
    cut(rest_.find_first_not_of(kSqlBlanks));
    const bool has_dashes =
        rest_.starts_with("--") && (rest_.size() == 2 || kSqlBlanks.find(rest_[2]) != std::string_view::npos);
    if (has_dashes || rest_.starts_with('#')) {
      cut(rest_.find_first_of("\r\n"));
    } else if (!rest_.starts_with("/*")) {
      return;
    } else if (const std::size_t end = rest_.find("*/", 2); end != std::string_view::npos) {
      cut(end + 2);
    } else {
      fail_unended(line_, "comment");
    }
  }
}

std::string SqlTokens::cut_quoted() {
  const char quote = rest_.front();
  std::string text;
  for (std::size_t at = 1; at < rest_.size(); ++at) {
    const bool has_next = at + 1 < rest_.size();
    if (has_next && ((rest_[at] == '\\' && quote != '`') || (rest_[at] == quote && rest_[at + 1] == quote))) {
      ++at;
    } else if (rest_[at] == quote) {
      cut(at + 1);
      return text;
    }
    text += rest_[at];
  }
  fail_unended(line_, quote == '`' ? "name" : "string");
}

std::string SqlTokens::cut_word() {
  const bool is_number = !rest_.empty() && is_sql_digit(rest_[rest_.starts_with('.') && rest_.size() > 1 ? 1 : 0]);
  std::size_t size = 0;
  for (; size < rest_.size(); ++size) {
    const char c = rest_[size];
    const bool signs_exponent =
        size > 0 && (c == '+' || c == '-') && (rest_[size - 1] == 'e' || rest_[size - 1] == 'E');
    if (!is_sql_letter(c) && !(is_number && (c == '.' || signs_exponent))) {
      break;
    }
  }
  return lower_case(cut(size));
}

void SqlTokens::fail_unended(std::size_t line, const std::string& what) const {
  throw InputError(file_, "line " + std::to_string(line), "a " + what + " begins here, and never ends");
}

}  // namespace footfall
