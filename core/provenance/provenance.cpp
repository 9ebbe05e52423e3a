#include "provenance.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "input_error.hpp"
#include "json_writer.hpp"
#include "text.hpp"
#include "text_scan.hpp"
#include "trace_jsonl.hpp"

namespace footfall {
namespace {

constexpr std::array<std::string_view, 4> kSourceNames{"ace", "retail", "patched-ace", "footfall"};

/// A pattern may have one `*`, which stands for any text.
bool fits(std::string_view pattern, std::string_view name) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) {
    return pattern == name;
  }
  return name.size() >= pattern.size() - 1 && name.starts_with(pattern.substr(0, star)) &&
         name.ends_with(pattern.substr(star + 1));
}

struct ListedLine {
  Source source{};
  /// In lower case.
  std::string pattern;
  /// "line 3".
  std::string place;
};

std::vector<ListedLine> read_listing(std::string_view listing, const std::string& file) {
  std::vector<ListedLine> lines;
  for_each_line(listing, [&](std::string_view line, std::size_t number) {
    if (line.starts_with('#')) {
      return;
    }
    const std::string place = "line " + std::to_string(number);
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string pattern = lower_case(trimmed(line.substr(word.size())));
    const std::optional<Source> source = parse_source(word);
    if (!source || pattern.empty() || std::count(pattern.begin(), pattern.end(), '*') > 1) {
      throw InputError(
          file, place,
          "expected ace, retail, patched-ace or footfall, then a name with at most one *, not " + in_quotes(line));
    }
    lines.push_back({*source, pattern, place});
  });
  return lines;
}

bool fits_any(std::string_view pattern, const std::vector<std::string>& names) {
  return std::any_of(names.begin(), names.end(),
                     [&](const std::string& name) { return fits(pattern, lower_case(name)); });
}

std::string_view without_leading(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.size(), text.find_first_not_of(characters)));
}

/// What follows the first key `source`, in any letter case. It searches the text and does not parse it, because a mark
/// must hold when its row is broken, as a NaN from a real client breaks it.
std::string source_mark(std::string_view text) {
  constexpr std::string_view kKey = "source";
  const auto same_letter = [](unsigned char c, char lower) { return std::tolower(c) == lower; };
  while (!text.empty()) {
    const std::string_view before(text.begin(),
                                  std::search(text.begin(), text.end(), kKey.begin(), kKey.end(), same_letter));
    text = without_leading(text.substr(std::min(text.size(), before.size() + kKey.size())), "\"' \t");
    const bool starts_word = before.empty() || std::string_view("\"'{,# \t\n").find(before.back()) != std::string::npos;
    if (starts_word && text.starts_with(':')) {
      text = without_leading(text.substr(1), " \t\r\n");
      const bool quoted = text.starts_with('"') || text.starts_with('\'');
      const std::string ends = (quoted ? std::string(1, text.front()) : ",}") + "\r\n";
      text.remove_prefix(quoted ? 1 : 0);
      return std::string(trimmed(text.substr(0, text.find_first_of(ends))));
    }
  }
  return "";
}

}  // namespace

std::optional<Source> parse_source(std::string_view name) {
  const auto index = std::find(kSourceNames.begin(), kSourceNames.end(), lower_case(name)) - kSourceNames.begin();
  return index == std::ssize(kSourceNames) ? std::nullopt : std::optional(static_cast<Source>(index));
}

std::string_view source_name(Source source) { return kSourceNames.at(static_cast<std::size_t>(source)); }

bool is_irreplaceable(std::optional<Source> source) { return source == Source::ace || source == Source::retail; }

std::optional<Source> listed_source(std::string_view listing, const std::string& file, std::string_view name) {
  std::optional<ListedLine> found;
  for (const ListedLine& line : read_listing(listing, file)) {
    const bool is_wider = found && line.pattern != found->pattern && fits(line.pattern, found->pattern);
    if (fits(line.pattern, lower_case(name)) && !(is_wider && is_irreplaceable(found->source))) {
      found = line;
    }
  }
  return found ? std::optional(found->source) : std::nullopt;
}

void require_lines_fit(std::string_view listing, const std::string& file, const std::vector<std::string>& goldens,
                       const std::vector<std::string>& scenarios) {
  for (const auto& [source, pattern, place] : read_listing(listing, file)) {
    const bool has_star = pattern.find('*') != std::string::npos;
    if (is_irreplaceable(source) && !fits_any(pattern, goldens) && !(has_star && fits_any(pattern, scenarios))) {
      throw InputError(file, place,
                       in_quotes(pattern) +
                           " fits no golden in this folder, so it protects nothing. Give the name alone, without a "
                           "folder, an ending or a comment: \"" +
                           std::string(source_name(source)) + " door\" stands for door.trace.jsonl");
    }
  }
}

std::string provenance_line(Source source, std::string_view name) {
  return std::string(source_name(source)) + " " + std::string(name) + "\n";
}

std::optional<Source> marked_source(std::string_view trace_text) { return parse_source(source_mark(trace_text)); }

std::string source_to_keep(std::string_view trace_text) {
  std::string mark = source_mark(trace_text);
  const std::optional<Source> source = parse_source(mark);
  return source && !is_irreplaceable(source) ? "" : mark;
}

std::string write_marked_trace(const Trace& trace, std::string_view source) {
  std::string text = write_trace(trace);
  if (!source.empty() && !text.empty()) {
    text.insert(1, "\"source\":" + JsonWriter().string(source).text() + ",");
  }
  return text;
}

std::optional<std::string> reason_to_keep(std::optional<Source> stated, const Trace& golden, const Rules& rules) {
  if (stated == Source::ace) {
    return "it came from unpatched ACE";
  }
  if (stated == Source::retail) {
    return "it came from the retail client";
  }
  if (stated) {
    return std::nullopt;
  }
  if (is_known_ace_trace(golden)) {
    return "it is, bit for bit, a trace of unpatched ACE";
  }
  if (rules == Rules(Preset::ace)) {
    return "its rules are plain ace, so it may have come from unpatched ACE";
  }
  return std::nullopt;
}

}  // namespace footfall
