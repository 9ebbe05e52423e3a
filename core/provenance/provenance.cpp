#include "provenance.hpp"

#include <algorithm>
#include <array>

#include "input_error.hpp"
#include "json_reader.hpp"
#include "text.hpp"

namespace footfall {
namespace {

constexpr std::array<std::string_view, 4> kSourceNames{"ace", "retail", "patched-ace", "footfall"};

std::optional<Source> parse_source(std::string_view name) {
  const auto index = std::find(kSourceNames.begin(), kSourceNames.end(), lower_case(name)) - kSourceNames.begin();
  return index == std::ssize(kSourceNames) ? std::nullopt : std::optional(static_cast<Source>(index));
}

/// A pattern may have one `*`, which stands for any text.
bool fits(std::string_view pattern, std::string_view name) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) {
    return pattern == name;
  }
  return name.size() >= pattern.size() - 1 && name.starts_with(pattern.substr(0, star)) &&
         name.ends_with(pattern.substr(star + 1));
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
  return trimmed(line);
}

}  // namespace

std::optional<Source> listed_source(std::string_view listing, const std::string& file, std::string_view name) {
  std::optional<Source> found;
  for (std::size_t number = 1; !listing.empty(); ++number) {
    const std::string_view line = take_line(listing);
    if (line.empty() || line.starts_with('#')) {
      continue;
    }
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string pattern = lower_case(trimmed(line.substr(word.size())));
    const std::optional<Source> source = parse_source(word);
    if (!source || pattern.empty() || std::count(pattern.begin(), pattern.end(), '*') > 1) {
      throw InputError(
          file, "line " + std::to_string(number),
          "expected ace, retail, patched-ace or footfall, then a name with at most one *, not " + in_quotes(line));
    }
    if (fits(pattern, lower_case(name))) {
      found = source;
    }
  }
  return found;
}

std::string provenance_line(Source source, std::string_view name) {
  return std::string(kSourceNames.at(static_cast<std::size_t>(source))) + " " + std::string(name) + "\n";
}

std::optional<Source> marked_source(std::string_view trace_text) {
  trace_text.remove_prefix(std::min(trace_text.size(), trace_text.find('{')));
  try {
    const std::optional<JsonValue> mark = JsonValue::parse(take_line(trace_text), "").find("source");
    return mark ? parse_source(mark->string()) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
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
