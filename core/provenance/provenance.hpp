#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules.hpp"
#include "trace.hpp"

// Where a golden came from, and so whether this engine's output may replace it. See docs/reviews.md.

namespace footfall {

/// Beside the goldens that it speaks of. Each line is a source and a pattern: `patched-ace project-*`.
inline constexpr std::string_view kProvenanceFile = "provenance.txt";

enum class Source : std::uint8_t { ace, retail, patched_ace, footfall };

/// From "patched-ace" and the like, in any letter case.
std::optional<Source> parse_source(std::string_view name);
std::string_view source_name(Source source);
/// Whether it is unpatched ACE or the retail client, whose traces Footfall cannot make again.
bool is_irreplaceable(std::optional<Source> source);

/// The source on the last line whose pattern fits `name`, a golden's name without its endings. A wider
/// pattern, such as a closing `footfall *`, never overrules an `ace` or `retail` line above it.
std::optional<Source> listed_source(std::string_view listing, const std::string& file, std::string_view name);
/// Throws an InputError for an `ace` or `retail` line that fits none of a folder's goldens, since it must have been
/// meant for one. A pattern with a `*` may fit a scenario instead, whose golden is yet to be written.
void require_lines_fit(std::string_view listing, const std::string& file, const std::vector<std::string>& goldens,
                       const std::vector<std::string>& scenarios);
/// With its newline.
std::string provenance_line(Source source, std::string_view name);

/// The `source` key of a trace's first row, by which a golden can carry its own provenance.
std::optional<Source> marked_source(std::string_view trace_text);
/// That key's text if it forbids replacing the trace: it names ACE, the retail client or no known source. Else empty.
std::string source_to_keep(std::string_view trace_text);
/// A trace's text with `source` as that key, or with no such key if `source` is empty.
std::string write_marked_trace(const Trace& trace, std::string_view source);

/// Whether this is one of the traces of unpatched ACE that come with Footfall.
bool is_known_ace_trace(const Trace& trace);

/// Why a golden must not be overwritten, or nothing if it may be. With no stated source it is taken for ACE's if it is
/// a known trace of ACE, or if its scenario's rules are plain `ace`.
std::optional<std::string> reason_to_keep(std::optional<Source> stated, const Trace& golden, const Rules& rules);

}  // namespace footfall
