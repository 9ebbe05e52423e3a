#include "goldens.hpp"

#include <algorithm>
#include <vector>

#include "files.hpp"
#include "input_error.hpp"
#include "provenance.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

/// In any letter case.
fs::path listing_in(const fs::path& folder) {
  fs::path usual = folder / kProvenanceFile;
  if (is_vacant(usual)) {
    for (const fs::path& other : files_in(folder)) {
      if (lower_case(other.filename().string()) == kProvenanceFile) {
        return other;
      }
    }
  }
  return usual;
}

/// A folder's provenance.txt. Its text is empty if the folder has none.
struct ProvenanceFile {
  explicit ProvenanceFile(const fs::path& folder)
      : path(listing_in(folder)), text(is_vacant(path) ? "" : read_text(path)) {}

  [[nodiscard]] std::optional<Source> source_of(const fs::path& golden) const {
    return listed_source(text, path.string(), fixture_name(golden));
  }

  void append(const std::string& lines) const {
    write_file(path, text + (text.empty() || text.ends_with('\n') ? "" : "\n") + lines);
  }

  fs::path path;
  std::string text;
};

/// A golden that is a symbolic link may also be listed beside its target, and it may hold a mark. Any of the three that
/// keeps it wins. Otherwise the list beside it comes first.
std::optional<Source> stated_source(const fs::path& golden, std::string_view text) {
  const fs::path target = link_target(golden);
  const std::optional<Source> listed = ProvenanceFile(golden.parent_path()).source_of(golden);
  const std::optional<Source> marked = marked_source(text);
  const std::optional<Source> at_target =
      target == golden ? listed : ProvenanceFile(target.parent_path()).source_of(target);
  for (const std::optional<Source> source : {marked, at_target}) {
    if (is_irreplaceable(source)) {
      return source;
    }
  }
  return listed ? listed : marked;
}

std::vector<std::string> names_in(const fs::path& folder, std::string_view ending) {
  std::vector<std::string> names;
  for (const fs::path& path : files_in(folder)) {
    if (has_ending(path, ending)) {
      names.push_back(fixture_name(path));
    }
  }
  return names;
}

/// Whether a line with this golden's name would stand for it alone.
bool can_be_listed(const fs::path& golden) {
  const std::string name = fixture_name(golden);
  const std::vector<std::string> others = names_in(golden.parent_path(), kGoldenEnding);
  return !name.empty() && name.find('*') == std::string::npos && printable(trimmed(name)) == name &&
         std::none_of(others.begin(), others.end(),
                      [&](const std::string& other) { return other != name && lower_case(other) == lower_case(name); });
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

fs::path recording_beside(const fs::path& scenario) {
  return scenario.parent_path() / (fixture_name(scenario) + std::string(kClientRecordingEnding));
}

Trace load_trace(const fs::path& path) { return read_trace(read_text(path), path.string()); }

std::optional<std::string> reason_to_keep_golden(const fs::path& golden, const Rules& rules) {
  const std::string text = read_text(golden);
  return reason_to_keep(stated_source(golden, text), rows_if_readable(text), rules);
}

std::string source_to_keep_golden(const fs::path& golden, std::string_view text) {
  std::string marked = source_to_keep(text);
  if (!marked.empty()) {
    return marked;
  }
  if (is_client_recording(golden.filename().string())) {
    return std::string(source_name(Source::retail));
  }
  try {
    const std::optional<Source> stated = stated_source(golden, text);
    if (is_irreplaceable(stated)) {
      return std::string(source_name(*stated));
    }
    require_sound_listing(golden.parent_path());
    return "";
  } catch (const InputError&) {
    return "unknown";
  }
}

Side load_recording(const fs::path& path, const std::string& name, const Rules& meant_to_follow) {
  const std::string text = read_text(path);
  return recorded_side(name, read_trace(text, path.string()), meant_to_follow, source_to_keep_golden(path, text));
}

void require_sound_listing(const fs::path& folder) {
  if (const ProvenanceFile listing(folder); !listing.text.empty()) {
    require_lines_fit(listing.text, listing.path.string(), names_in(folder, kGoldenEnding),
                      names_in(folder, kScenarioEnding));
  }
}

void require_sound_mark(const fs::path& golden) {
  const std::string mark = source_to_keep(read_text(golden));
  if (!mark.empty() && !parse_source(mark)) {
    throw InputError(golden.string(), "source",
                     "expected ace, retail, patched-ace or footfall, not " + in_quotes(mark));
  }
}

void list_as_own(const FolderLock& /*lock*/, const fs::path& golden, const Trace& trace, const Rules& rules) {
  const ProvenanceFile listing(golden.parent_path());
  const std::optional<Source> listed = listing.source_of(golden);
  const bool mistaken = listed ? listed != Source::footfall : reason_to_keep(std::nullopt, trace, rules).has_value();
  if (mistaken && can_be_listed(golden)) {
    listing.append(provenance_line(Source::footfall, fixture_name(golden)));
  }
}

void list_all_as_own(const FolderLock& /*lock*/, const fs::path& folder, const std::vector<std::string>& names) {
  const ProvenanceFile listing(folder);
  std::string lines;
  for (const std::string& name : names) {
    if (listed_source(listing.text, listing.path.string(), name) != Source::footfall) {
      lines += provenance_line(Source::footfall, name);
    }
  }
  if (!lines.empty()) {
    listing.append(lines);
  }
}

bool is_listed_as_own(const fs::path& golden) {
  try {
    return is_there(golden) && stated_source(golden, read_text(golden)) == Source::footfall;
  } catch (const InputError&) {
    return false;
  }
}

std::optional<std::string> update_golden(const fs::path& golden, const Trace& trace, const Rules& rules) {
  const std::string text = write_trace(trace);
  const FolderLock lock(golden.parent_path());
  if (is_there(golden)) {
    if (read_bytes(golden) == text) {
      return std::nullopt;  // Another command has just written it.
    }
    require_sound_mark(golden);
    if (std::optional<std::string> reason = reason_to_keep_golden(golden, rules)) {
      return reason;
    }
  }
  list_as_own(lock, golden, trace, rules);
  (is_vacant(golden) ? create_file : write_file)(golden, text);
  return std::nullopt;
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
