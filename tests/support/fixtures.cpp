#include "fixtures.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

#include "scenario_json.hpp"
#include "world_json.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

fs::path setting(const char* name, const fs::path& otherwise) {
  const char* value = std::getenv(name);
  return value == nullptr ? otherwise : fs::path(value);
}

std::string text_of(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

}  // namespace

fs::path source_dir() { return setting("FOOTFALL_SOURCE_DIR", fs::current_path()); }

fs::path fixture(const std::string& relative) { return source_dir() / "fixtures" / relative; }

Scenario fixture_scenario(const std::string& name) {
  const fs::path path = fixture(name + ".scenario.json");
  return read_scenario(text_of(path), path.string(), [&](const std::string& world) {
    return std::make_shared<const WorldDescription>(read_world(text_of(path.parent_path() / world), world));
  });
}

std::vector<std::string> golden_names() {
  const std::string ending = ".trace.jsonl";
  std::vector<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(fixture(""))) {
    const std::string path = entry.path().lexically_relative(fixture("")).generic_string();
    const std::string name = path.substr(0, path.size() - std::min(path.size(), ending.size()));
    if (path.ends_with(ending) && fs::exists(fixture(name + ".scenario.json"))) {
      names.push_back(name);
    }
  }
  std::sort(names.begin(), names.end());
  return names;
}

ScratchFolder::ScratchFolder() {
  do {
    path_ = fs::temp_directory_path() / ("footfall-" + std::to_string(std::random_device()()));
  } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path footfall_program() { return setting("FOOTFALL_COMMAND", source_dir() / "build/release/bin/footfall"); }

}  // namespace footfall::test
