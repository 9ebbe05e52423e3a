#include "goldens.hpp"

#include <mutex>

#include "files.hpp"
#include "input_error.hpp"
#include "provenance.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

fs::path listing_beside(const fs::path& golden) { return golden.parent_path() / kProvenanceFile; }

std::string read_listing(const fs::path& golden) {
  return is_there(listing_beside(golden)) ? read_text(listing_beside(golden)) : "";
}

std::optional<Source> listed_source_of(const fs::path& golden) {
  return listed_source(read_listing(golden), listing_beside(golden).string(), fixture_name(golden));
}

/// A golden that is too broken to read is one that an update may well be meant to mend.
Trace rows_if_readable(const std::string& text) {
  try {
    return read_trace(text, "");
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace

bool has_ending(const fs::path& path, std::string_view ending) {
  return lower_case(path.filename().string()).ends_with(ending);
}

bool is_there(const fs::path& path) {
  std::error_code unanswered;
  return fs::exists(path, unanswered);
}

std::string fixture_name(const fs::path& path) {
  const bool two_endings = has_ending(path, kScenarioEnding) || has_ending(path, kGoldenEnding);
  return (two_endings ? path.stem().stem() : path.stem()).string();
}

fs::path golden_beside(const fs::path& scenario) {
  return scenario.parent_path() / (fixture_name(scenario) + std::string(kGoldenEnding));
}

Trace load_trace(const fs::path& path) { return read_trace(read_text(path), path.string()); }

std::optional<std::string> reason_to_keep_golden(const fs::path& golden, const Rules& rules) {
  const std::string text = read_text(golden);
  const std::optional<Source> marked = marked_source(text);
  const std::optional<Source> listed = listed_source_of(golden);
  // If the two disagree, the one that keeps the golden wins.
  const bool mark_decides = !listed || marked == Source::ace || marked == Source::retail;
  return reason_to_keep(mark_decides ? marked : listed, rows_if_readable(text), rules);
}

void write_own_golden(const fs::path& golden, const Trace& trace, const Rules& rules) {
  write_file(golden, write_trace(trace));
  static std::mutex listing_in_use;
  const std::scoped_lock lock(listing_in_use);
  const std::optional<Source> listed = listed_source_of(golden);
  if (listed ? listed != Source::footfall : reason_to_keep(std::nullopt, trace, rules).has_value()) {
    std::string listing = read_listing(golden);
    listing += listing.empty() || listing.ends_with('\n') ? "" : "\n";
    write_file(listing_beside(golden), listing + provenance_line(Source::footfall, fixture_name(golden)));
  }
}

std::string file_name_for(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::string name;
  bool between_words = false;
  for (const char c : lower_case(text)) {
    const bool kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    if (kept && name.size() < kLongest) {
      name += between_words && !name.empty() ? std::string{'-', c} : std::string{c};
    }
    between_words = !kept;
  }
  return name.empty() ? "scenario" : name;
}

}  // namespace footfall::cli
