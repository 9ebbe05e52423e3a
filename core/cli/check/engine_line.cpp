#include <algorithm>
#include <cctype>

#include "check/port_run.hpp"
#include "host.hpp"
#include "input_error.hpp"

namespace footfall::cli {
namespace {

/// Whether the path means nothing to a shell, however many times it is read. `also` are more characters to allow.
bool is_plain(std::string_view path, std::string_view also) {
  return std::all_of(path.begin(), path.end(), [&](char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte > 0x7F || std::isalnum(byte) != 0 || std::string_view("/._-+,:@=").find(c) != std::string_view::npos ||
           also.find(c) != std::string_view::npos;
  });
}

/// The quote that is still open at the end of `line`, or 0. A backslash at the very end counts as one.
char open_quote(std::string_view line) {
  char quote = 0;
  bool escaped = false;
  for (const char c : line) {
    if (escaped) {
      escaped = false;
    } else if (c == '\\' && quote != '\'') {
      escaped = true;
    } else if (c == quote) {
      quote = 0;
    } else if (quote == 0 && std::string_view("'\"`").find(c) != std::string_view::npos) {
      quote = c;
    }
  }
  return escaped ? '\\' : quote;
}

/// Whether the quoted path, put after the part of the command in `before`, can only be read as text.
bool stays_text(std::string_view before, std::string_view path) {
  if (const char quote = open_quote(before); quote != 0) {
    return is_plain(path, quote == '"' ? " " : "");
  }
  // These hand the word to a second shell without its quotes.
  const std::string words = " " + std::string(before);
  const std::string_view same_word = before.substr(before.find_last_of(" \t") + 1);
  const bool read_twice = words.find(" eval ") != std::string::npos || words.find(" ssh ") != std::string::npos ||
                          words.find("<<") != std::string::npos || words.ends_with("sh -c ") ||
                          same_word.find_first_of("'\"") != std::string_view::npos;
  // A new line would end a comment, quoted or not.
  const bool leaves_comment = words.find('#') != std::string::npos && path.find('\n') != std::string_view::npos;
  return read_twice ? is_plain(path, "") : !leaves_comment;
}

}  // namespace

std::string engine_line(std::string_view engine, std::string path) {
  if (path.starts_with('-')) {
    path.insert(0, "./");
  }
  std::string line;
  for (std::size_t at = 0; at < engine.size();) {
    // The path is quoted here, so quotes that the user put round the mark go with it.
    const std::string_view rest = engine.substr(at);
    const bool quoted = rest.starts_with("\"{}\"") || rest.starts_with("'{}'");
    if (!quoted && !rest.starts_with("{}")) {
      line += engine[at++];
      continue;
    }
    if (!stays_text(engine.substr(0, at), path)) {
      throw InputError("", "--engine",
                       "a shell could take part of this scenario's path for a command, because {} is inside quotes "
                       "or is read twice. Make {} a word of its own, as in: sh -c 'port \"$1\"' sh {}");
    }
    line += shell_word(path);
    at += quoted ? 4 : 2;
  }
  return line;
}

}  // namespace footfall::cli
