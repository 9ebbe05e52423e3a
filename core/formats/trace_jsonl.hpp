#pragma once

#include <string>
#include <string_view>

#include "trace.hpp"

namespace footfall {

inline constexpr std::string_view kClientRecordingEnding = ".client.jsonl";

/// Whether a trace file's name says that it is a recording of the game's client. Its rows may then lack any key but
/// `tick`, and it may end before its scenario does.
bool is_client_recording(std::string_view name);

/// Reads UTF-8 JSON Lines. Unknown keys, blank lines and title lines above the first row are passed over.
/// A row needs only `tick` and `pos`, and TraceRow::has tells what else it had. Ticks must rise, and may skip.
Trace read_trace(std::string_view text, const std::string& file);
/// One line of such a file. An error names the line if `line_number` is not 0.
TraceRow read_trace_row(std::string_view line, const std::string& file, std::size_t line_number = 0);

/// One line, with its newline, and with only the keys that the row has. A stand-in for a skipped tick has no line.
std::string write_trace_row(const TraceRow& row);
std::string write_trace(const Trace& trace);

/// A line for each sub-step among the events of the tick that leads to row `tick`.
std::string write_sub_steps(std::int64_t tick, const EventLog& events);

}  // namespace footfall
