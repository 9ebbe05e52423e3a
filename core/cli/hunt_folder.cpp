#include "hunt_folder.hpp"

#include <algorithm>

#include "goldens.hpp"
#include "nearby_world.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"
#include "world_json.hpp"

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

}  // namespace

WrittenFolder hunt_folder(const fs::path& folder, const std::vector<fs::path>& inputs) {
  return {folder, "hunt", ".footfall-hunt", is_hunts_name, inputs};
}

WrittenFinding standing_alone(Finding finding, std::size_t index) {
  finding.scenario = with_nearby_world(finding.scenario, finding.runs);
  finding.scenario.world_path.clear();
  std::string number = std::to_string(index + 1);
  number.insert(0, kLeastDigits - std::min(kLeastDigits, number.size()), '0');
  return {finding, number + "-" + std::string(oddity_name(finding.topic.oddity)) + std::string(kScenarioEnding)};
}

void write_hunt(const WrittenFolder& folder, const std::vector<WrittenFinding>& findings, const WorldDescription& world,
                const std::string& markdown, const std::string& json) {
  const FolderLock lock(folder.path);
  const std::vector<fs::path> earlier = folder.earlier_files(lock);

  // Each file comes after those that it needs, so that the folder passes a check wherever the command is stopped.
  NewFiles files;
  for (const WrittenFinding& written : findings) {
    const Finding& finding = written.finding;
    const fs::path golden = golden_beside(folder.path / written.file);
    const Trace& trace = finding.topic.side() == 0 ? finding.runs.a.trace : finding.runs.b.value().trace;
    list_as_own(lock, golden, trace, finding.scenario.rules);
    files.emplace_back(golden, write_trace(trace));
    files.emplace_back(folder.path / written.file, write_scenario(finding.scenario));
  }
  if (!findings.empty()) {
    files.emplace_back(folder.path / kWorldFile, write_world(world));
  }
  files.emplace_back(folder.path / kMarkdownIndex, markdown);
  files.emplace_back(folder.path / kJsonIndex, json);
  folder.replace(lock, earlier, files);
}

}  // namespace footfall::cli
