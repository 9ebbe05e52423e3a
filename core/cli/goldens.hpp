#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "scenario.hpp"
#include "trace.hpp"

// A fixture is `NAME.scenario.json` with its golden, `NAME.trace.jsonl`, beside it.

namespace footfall::cli {

inline constexpr std::string_view kScenarioEnding = ".scenario.json";
inline constexpr std::string_view kGoldenEnding = ".trace.jsonl";

/// In any letter case.
bool has_ending(const std::filesystem::path& path, std::string_view ending);
/// Whether anything is there. A path that cannot be asked about has nothing.
bool is_there(const std::filesystem::path& path);

/// NAME, of a scenario or a golden.
std::string fixture_name(const std::filesystem::path& path);
std::filesystem::path golden_beside(const std::filesystem::path& scenario);

Trace load_trace(const std::filesystem::path& path);

/// Why this engine's output must not replace the golden, or nothing if it may.
std::optional<std::string> reason_to_keep_golden(const std::filesystem::path& golden, const Rules& rules);

/// Writes a trace of this engine's, and lists it as such if it would otherwise be taken for another's.
/// Threads may call it at once.
void write_own_golden(const std::filesystem::path& golden, const Trace& trace, const Rules& rules);

/// Lower-case words and hyphens, safe as a file's name. "scenario" if the text has no letter or digit.
std::string file_name_for(std::string_view text);

}  // namespace footfall::cli
