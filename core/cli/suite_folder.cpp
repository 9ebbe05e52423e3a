#include "suite_folder.hpp"

#include "comparison.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "input_limits.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"
#include "written_folder.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFeatureList = "features.jsonl";

/// `{"trace": HASH, "name": NAME, "from": [[TICK, [FEATURE...]]...]}`, with a tick for each change.
std::string features_line(const SuiteScenario& made) {
  JsonWriter out;
  out.begin_object().key("trace").string(trace_hash(made.trace)).key("name").string(made.file_name);
  out.key("from").begin_array();
  for (std::size_t tick = 0; tick < made.features.size(); ++tick) {
    if (tick > 0 && made.features[tick] == made.features[tick - 1]) {
      continue;
    }
    out.begin_array().integer(static_cast<std::int64_t>(tick)).begin_array();
    for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
      if (made.features[tick][feature]) {
        out.string(feature_name(static_cast<Feature>(feature)));
      }
    }
    out.end_array().end_array();
  }
  return out.end_array().end_object().text() + '\n';
}

Features read_features(const JsonValue& names) {
  Features features;
  for (const JsonValue& name : names.items()) {
    for (std::size_t feature = 0; feature < kFeatureCount; ++feature) {
      features[feature] = features[feature] || feature_name(static_cast<Feature>(feature)) == name.string();
    }
  }
  return features;
}

}  // namespace

void write_suite(const fs::path& folder, LandblockId landblock, const Suite& suite) {
  const std::string prefix = suite_prefix(landblock);
  const std::string feature_list = prefix + std::string(kFeatureList);
  const auto is_its_name = [&](const std::string& name) {
    const bool of_fixture = has_ending(name, kScenarioEnding) || has_ending(name, kGoldenEnding);
    return of_fixture ? is_suite_name(fixture_name(name), landblock) : name == feature_list;
  };
  const WrittenFolder written{folder, "suite", "." + prefix + "footfall-suite", is_its_name};
  const FolderLock lock(folder);
  const std::vector<fs::path> earlier = written.earlier_files(lock);

  // A scenario comes after its golden, so that the folder passes a check wherever the command is stopped.
  NewFiles files{{folder / feature_list, ""}};
  std::vector<std::string> names;
  for (const SuiteScenario& made : suite.scenarios) {
    files.front().second += features_line(made);
    files.emplace_back(folder / (made.file_name + std::string(kGoldenEnding)), write_trace(made.trace));
    files.emplace_back(folder / (made.file_name + std::string(kScenarioEnding)), write_scenario(made.scenario));
    names.push_back(made.file_name);
  }
  list_all_as_own(lock, folder, names);
  written.replace(lock, earlier, files);
}

FeatureUse listed_features(const fs::path& scenario, const Trace& golden, std::int64_t tick) {
  const std::string name = fixture_name(scenario);
  const fs::path path = scenario.parent_path() / (name.substr(0, name.find('-') + 1) + std::string(kFeatureList));
  const std::string list = is_there(path) ? read_text(path) : "";
  const std::size_t start = list.find("{\"trace\":" + json_string(trace_hash(golden)));
  if (start == std::string::npos) {
    return {};
  }
  const std::string_view line = std::string_view(list).substr(start, list.find('\n', start) - start);
  FeatureUse use;
  for (const JsonValue& change : JsonValue::parse(line, path.string())["from"].items()) {
    const std::vector<JsonValue> parts = change.items(2);
    const Features features = read_features(parts[1]);
    use.whole_run |= features;
    use.on_tick = parts[0].integer(0, limits::kTicks) <= tick ? features : use.on_tick;
  }
  return use;
}

}  // namespace footfall::cli
