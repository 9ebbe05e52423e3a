#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "capture_replay.hpp"
#include "json_writer.hpp"

namespace footfall {

/// "not_checkable", as the JSON has it.
std::string_view agreement_name(Agreement agreement);
std::string_view cause_name(Cause cause);
/// A sentence.
std::string_view cause_text(Cause cause);

/// Why a record differs, is suspect or cannot be checked.
std::optional<std::string> record_reason(const ReplayedRecord& replayed);

/// The counts, in a sentence or two.
std::string replay_summary(const Replay& replay);

/// Symptoms first, then a table of the differences.
std::string replay_text(const Replay& replay);

/// The counts, and `results` with the gravest first.
std::string replay_json(const Replay& replay);
void write_replayed_record(JsonWriter& out, const ReplayedRecord& replayed);

}  // namespace footfall
