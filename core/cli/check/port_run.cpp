#include "check/port_run.hpp"

#include <filesystem>
#include <random>
#include <utility>

#include "check/live_port.hpp"
#include "host.hpp"
#include "safe_files.hpp"
#include "scenario_json.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

/// A scenario in a file of its usual name, with its world inside, for as long as this lives.
class TemporaryScenario {
 public:
  explicit TemporaryScenario(Scenario scenario) {
    std::random_device random;
    do {
      folder_ = fs::temp_directory_path() / ("footfall-" + std::to_string(random()));
    } while (!fs::create_directory(folder_));
    path_ = folder_ / fs::path(scenario.source).filename();
    scenario.world_path.clear();
    create_file(path_, write_scenario(scenario));
  }
  TemporaryScenario(const TemporaryScenario&) = delete;
  TemporaryScenario& operator=(const TemporaryScenario&) = delete;
  ~TemporaryScenario() {
    std::error_code ignored;
    fs::remove(path_, ignored);
    fs::remove(folder_, ignored);
  }

  [[nodiscard]] std::string path() const { return path_.string(); }

 private:
  fs::path folder_;
  fs::path path_;
};

PortAnswer answer_of_process(const std::string& command_line, int seconds) {
  ProcessResult ran = run_process(command_line, seconds);
  if (ran.timed_out) {
    throw InputError("", "", "the port was stopped after " + std::to_string(seconds) + " s; see --timeout");
  }
  const std::string said = last_words(ran);
  if (ran.status == kDeclinedStatus) {
    return {.declined = said};
  }
  if (ran.status != 0) {
    throw InputError("", "", "the port " + ending_text(ran) + (said.empty() ? "" : ": " + in_quotes(said)));
  }
  return {.rows = std::move(ran.out)};
}

}  // namespace

PortRun run_port(const Scenario& scenario, const std::string& file, const CheckSettings& settings) {
  std::optional<TemporaryScenario> copy;
  std::string line;
  if (!settings.live) {
    line = engine_line(settings.engine, file.empty() ? copy.emplace(scenario).path() : file);
  }
  try {
    const PortAnswer answer = settings.live ? settings.live->play(scenario)
                                            : answer_of_process(line, static_cast<int>(settings.timeout_seconds));
    if (answer.declined) {
      return {.declined = answer.declined->empty() ? "" : in_quotes(*answer.declined)};
    }
    const std::string name = "the port's output";
    return {.trace = read_trace(decode_text(answer.rows, name), name)};
  } catch (const InputError& error) {
    return {.failure = error.what()};
  }
}

}  // namespace footfall::cli
