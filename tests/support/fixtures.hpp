#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "scenario.hpp"

namespace footfall::test {

/// The checkout: FOOTFALL_SOURCE_DIR, which CTest sets, or else the working folder.
std::filesystem::path source_dir();
/// A path under `fixtures`.
std::filesystem::path fixture(const std::string& relative);
/// `fixture_scenario("scenarios/flat-run")`.
Scenario fixture_scenario(const std::string& name);
/// Every scenario under `fixtures` that has a golden beside it, named as fixture_scenario takes them, sorted.
std::vector<std::string> golden_names();

/// An empty folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

struct CommandResult {
  int status = 0;
  std::string out;
  std::string err;
};

/// The built `footfall`: FOOTFALL_COMMAND, which CTest sets, or else the release build's.
std::filesystem::path footfall_program();
CommandResult run_footfall(const std::vector<std::string>& arguments);

}  // namespace footfall::test
