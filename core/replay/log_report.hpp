#pragma once

#include <string>

#include "json_writer.hpp"
#include "log_check.hpp"

namespace footfall {

/// Whether the log is aligned, skewed by a frame, or neither, and for a skewed one how to capture it again.
std::string skew_text(const LogCheck& check);

/// How many rows match, and then skew_text.
std::string log_summary(const LogCheck& check);

/// A row for each of the log's, the counts, and skew_text.
std::string log_text(const LogCheck& check);
std::string log_json(const LogCheck& check);
/// The parts of that: the members before `results`, and one of those.
void write_log_counts(JsonWriter& out, const LogCheck& check);
void write_checked_row(JsonWriter& out, const CheckedRow& row);

}  // namespace footfall
