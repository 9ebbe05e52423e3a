#include "hunt_folder.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "files.hpp"
#include "goldens.hpp"
#include "scenario_json.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWrittenList = ".footfall-hunt";
constexpr std::string_view kWorldFile = "hunted.world.json";
constexpr std::string_view kJsonIndex = "findings.json";
constexpr std::string_view kMarkdownIndex = "findings.md";
constexpr std::size_t kLeastDigits = 3;

/// Whether some hunt could write a file of this name. Letter case is ignored, as Windows ignores it.
bool is_hunts_name(const fs::path& path) {
  const std::string name = lower_case(path.filename().string());
  if (!has_ending(path, kScenarioEnding) && !has_ending(path, kGoldenEnding)) {
    return name == kWorldFile || name == kJsonIndex || name == kMarkdownIndex;
  }
  const std::string stem = fixture_name(name);
  const std::size_t digits = std::min(stem.size(), stem.find_first_not_of("0123456789"));
  return digits >= kLeastDigits && stem.substr(digits).starts_with('-') && is_oddity_name(stem.substr(digits + 1));
}

/// A line of the list: the 64-bit FNV-1a hash of the bytes, and the file's name.
std::string written_line(const fs::path& path, std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : bytes) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  }
  return std::to_string(hash) + " " + path.filename().string() + "\n";
}

std::string read_written_list(const fs::path& folder) {
  return is_there(folder / kWrittenList) ? read_text(folder / kWrittenList) : "";
}

/// Empty if the file may be replaced.
std::string reason_to_spare(const fs::path& path, const std::string& written, const std::vector<fs::path>& inputs) {
  std::error_code unanswered;
  if (std::any_of(inputs.begin(), inputs.end(),
                  [&](const fs::path& input) { return fs::equivalent(input, path, unanswered); })) {
    return "it is this hunt's input";
  }
  if (written.find(" " + path.filename().string() + "\n") == std::string::npos) {
    return "no hunt in this folder has a record of writing it";
  }
  if (!fs::is_regular_file(fs::symlink_status(path, unanswered)) ||
      written.find(written_line(path, read_bytes(path))) == std::string::npos) {
    return "it has been changed since a hunt wrote it";
  }
  const std::string source = has_ending(path, kGoldenEnding) ? source_to_keep_golden(path, read_text(path)) : "";
  return source.empty() ? "" : "it is listed as coming from " + source;
}

/// What earlier hunts left, sorted so that a scenario comes before its golden. Throws if any of it must be spared.
std::vector<fs::path> earlier_files(const fs::path& folder, const std::vector<fs::path>& inputs) {
  std::vector<fs::path> files = files_in(folder);
  std::erase_if(files, [](const fs::path& path) { return !is_hunts_name(path); });
  if (!files.empty()) {
    require_sound_listing(folder);
  }
  const std::string written = read_written_list(folder);
  for (const fs::path& path : files) {
    if (const std::string reason = reason_to_spare(path, written, inputs); !reason.empty()) {
      const char* advice = written.empty() && files.size() > 1
                               ? ". Empty the folder if it holds only an older release's findings"
                               : ". Move it";
      throw InputError(path.string(), "",
                       "a hunt would replace this file, but " + reason + advice + ", or give --out another folder");
    }
  }
  return files;
}

}  // namespace

std::string finding_file_name(std::size_t index, Oddity oddity) {
  std::string number = std::to_string(index + 1);
  number.insert(0, kLeastDigits - std::min(kLeastDigits, number.size()), '0');
  return number + "-" + std::string(oddity_name(oddity)) + std::string(kScenarioEnding);
}

void require_room_for_hunt(const fs::path& folder, const std::vector<fs::path>& inputs) {
  const FolderLock lock(folder);
  earlier_files(folder, inputs);
}

void write_hunt(const fs::path& folder, const std::vector<fs::path>& inputs, const HuntReport& report,
                const WorldDescription& world) {
  const FolderLock lock(folder);
  const std::vector<fs::path> earlier = earlier_files(folder, inputs);

  // Each file comes after those that it needs, so that the folder passes a check wherever the command is stopped.
  std::vector<std::pair<fs::path, std::string>> files;
  for (const WrittenFinding& written : report.findings) {
    const Finding& finding = written.finding;
    const fs::path golden = golden_beside(folder / written.file);
    const Trace& trace = finding.topic.side() == 0 ? finding.runs.a.trace : finding.runs.b.value().trace;
    list_as_own(lock, golden, trace, finding.scenario.rules);
    files.emplace_back(golden, write_trace(trace));
    files.emplace_back(folder / written.file, write_scenario(finding.scenario));
  }
  if (!report.findings.empty()) {
    files.emplace_back(folder / kWorldFile, write_world(world));
  }
  files.emplace_back(folder / kMarkdownIndex, hunt_markdown(report));
  files.emplace_back(folder / kJsonIndex, hunt_json(report));

  // The list has a file before the folder does and until after it is gone, so the next hunt can always clear up.
  std::string written;
  for (const auto& [path, bytes] : files) {
    written += written_line(path, bytes);
  }
  write_file(folder / kWrittenList, read_written_list(folder) + written);
  for (const fs::path& path : earlier) {
    fs::remove(path);
  }
  for (const auto& [path, bytes] : files) {
    create_file(path, bytes);
  }
  write_file(folder / kWrittenList, written);
}

}  // namespace footfall::cli
