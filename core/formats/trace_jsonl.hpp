#pragma once

#include <string>
#include <string_view>

#include "trace.hpp"

namespace footfall {

/// Reads UTF-8 JSON Lines. Unknown keys, blank lines and title lines above the first row are passed over.
Trace read_trace(std::string_view text, const std::string& file);

/// One line, with its newline.
std::string write_trace_row(const TraceRow& row);
std::string write_trace(const Trace& trace);

/// A line for each sub-step among the events of the tick that leads to row `tick`.
std::string write_sub_steps(std::int64_t tick, const EventLog& events);

}  // namespace footfall
