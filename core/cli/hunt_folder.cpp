#include "hunt_folder.hpp"

#include <algorithm>

#include "goldens.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"
#include "written_folder.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWorldFile = "hunted.world.json";
constexpr std::string_view kJsonIndex = "findings.json";
constexpr std::string_view kMarkdownIndex = "findings.md";
constexpr std::size_t kLeastDigits = 3;

bool is_hunts_name(const std::string& name) {
  if (!has_ending(name, kScenarioEnding) && !has_ending(name, kGoldenEnding)) {
    return name == kWorldFile || name == kJsonIndex || name == kMarkdownIndex;
  }
  const std::string stem = fixture_name(name);
  const std::size_t digits = std::min(stem.size(), stem.find_first_not_of("0123456789"));
  return digits >= kLeastDigits && stem.substr(digits).starts_with('-') && is_oddity_name(stem.substr(digits + 1));
}

WrittenFolder hunt_folder(const fs::path& folder, const std::vector<fs::path>& inputs) {
  return {folder, "hunt", ".footfall-hunt", is_hunts_name, inputs};
}

}  // namespace

std::string finding_file_name(std::size_t index, Oddity oddity) {
  std::string number = std::to_string(index + 1);
  number.insert(0, kLeastDigits - std::min(kLeastDigits, number.size()), '0');
  return number + "-" + std::string(oddity_name(oddity)) + std::string(kScenarioEnding);
}

void require_room_for_hunt(const fs::path& folder, const std::vector<fs::path>& inputs) {
  static_cast<void>(hunt_folder(folder, inputs).earlier_files(FolderLock(folder)));
}

void write_hunt(const fs::path& folder, const std::vector<fs::path>& inputs,
                const std::vector<WrittenFinding>& findings, const WorldDescription& world, const std::string& markdown,
                const std::string& json) {
  const FolderLock lock(folder);
  const WrittenFolder written_folder = hunt_folder(folder, inputs);
  const std::vector<fs::path> earlier = written_folder.earlier_files(lock);

  // Each file comes after those that it needs, so that the folder passes a check wherever the command is stopped.
  NewFiles files;
  for (const WrittenFinding& written : findings) {
    const Finding& finding = written.finding;
    const fs::path golden = golden_beside(folder / written.file);
    const Trace& trace = finding.topic.side() == 0 ? finding.runs.a.trace : finding.runs.b.value().trace;
    list_as_own(lock, golden, trace, finding.scenario.rules);
    files.emplace_back(golden, write_trace(trace));
    files.emplace_back(folder / written.file, write_scenario(finding.scenario));
  }
  if (!findings.empty()) {
    files.emplace_back(folder / kWorldFile, write_world(world));
  }
  files.emplace_back(folder / kMarkdownIndex, markdown);
  files.emplace_back(folder / kJsonIndex, json);
  written_folder.replace(lock, earlier, files);
}

}  // namespace footfall::cli
