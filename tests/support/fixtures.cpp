#include "fixtures.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "files.hpp"
#include "host.hpp"

namespace footfall::test {
namespace {

namespace fs = std::filesystem;

fs::path setting(const char* name, const fs::path& otherwise) {
  const char* value = std::getenv(name);
  return value == nullptr ? otherwise : fs::path(value);
}

}  // namespace

fs::path source_dir() { return setting("FOOTFALL_SOURCE_DIR", fs::current_path()); }

fs::path fixture(const std::string& relative) { return source_dir() / "fixtures" / relative; }

Scenario fixture_scenario(const std::string& name) { return cli::load_scenario(fixture(name + ".scenario.json")); }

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
  std::string pattern = (fs::temp_directory_path() / "footfall-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error("cannot make " + pattern);
  }
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path footfall_program() { return setting("FOOTFALL_COMMAND", source_dir() / "build/release/bin/footfall"); }

CommandResult run_footfall(const std::vector<std::string>& arguments) {
  const ScratchFolder folder;
  std::string line = cli::shell_word(footfall_program().string());
  for (const std::string& argument : arguments) {
    line += " " + cli::shell_word(argument);
  }
  line += " >" + cli::shell_word((folder / "out").string()) + " 2>" + cli::shell_word((folder / "err").string());
  // NOLINTNEXTLINE(bugprone-command-processor): every word is quoted, and the shell does the redirecting.
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), cli::read_bytes(folder / "out"), cli::read_bytes(folder / "err")};
}

}  // namespace footfall::test
