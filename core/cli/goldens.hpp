#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "safe_files.hpp"
#include "side.hpp"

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
/// `NAME.client.jsonl`: what the game's client did. It is checked as a golden is, and never written.
std::filesystem::path recording_beside(const std::filesystem::path& scenario);

Trace load_trace(const std::filesystem::path& path);

/// Why this engine's output must not replace the golden, or nothing if it may.
std::optional<std::string> reason_to_keep_golden(const std::filesystem::path& golden, const Rules& rules);

/// The source that the golden's mark or its line in provenance.txt gives, if that forbids replacing it, and otherwise
/// an empty text. It is "unknown" if provenance.txt has a mistake. `text` is the golden's.
std::string source_to_keep_golden(const std::filesystem::path& golden, std::string_view text);

/// A trace file as a side, with that source.
Side load_recording(const std::filesystem::path& path, const std::string& name, const Rules& meant_to_follow);

/// These throw an InputError for a mark that would fail to protect what it was meant to: a line of the folder's
/// provenance.txt that is not understood or fits no golden, and a golden's own mark that names no known source.
void require_sound_listing(const std::filesystem::path& folder);
void require_sound_mark(const std::filesystem::path& golden);

/// Lists a golden as this engine's if it would otherwise be taken for another's. Call it before writing the golden, so
/// that a command that is killed leaves none without its line. The lock is that of the golden's folder.
void list_as_own(const FolderLock& lock, const std::filesystem::path& golden, const Trace& trace, const Rules& rules);

/// Lists each of these names in the folder's provenance.txt as this engine's, unless it is so listed already.
void list_all_as_own(const FolderLock& lock, const std::filesystem::path& folder,
                     const std::vector<std::string>& names);

/// Whether the golden is there, and is marked or listed as this engine's.
bool is_listed_as_own(const std::filesystem::path& golden);

/// Writes a trace of this engine's as the golden, or gives the reason to keep the one that is there. Threads and other
/// commands may call it at once.
std::optional<std::string> update_golden(const std::filesystem::path& golden, const Trace& trace, const Rules& rules);

/// Lower-case words and hyphens, safe as a file's name. "scenario" if the text has no letter or digit.
std::string file_name_for(std::string_view text);

}  // namespace footfall::cli
