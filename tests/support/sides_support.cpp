#include "sides_support.hpp"

#include "files.hpp"
#include "fixtures.hpp"
#include "goldens.hpp"
#include "host.hpp"
#include "rules_text.hpp"
#include "scenario_json.hpp"
#include "trace_jsonl.hpp"

namespace footfall::test {

Runs runs_of(const Scenario& scenario, const std::string& rules_a, const std::string& rules_b) {
  return run_sides(scenario, parse_side(rules_a), parse_side(rules_b));
}

std::string url_in(const std::string& text) {
  const std::size_t start = text.find("http");
  return start == std::string::npos ? "" : text.substr(start, text.find_first_of(" \n)\"", start) - start);
}

std::string write_fixture(const std::string& name, const std::string& folder, const std::string& rules,
                          const std::string& golden_rules) {
  Scenario scenario = with_rules(fixture_scenario(name), parse_rules(rules));
  scenario.world_path.clear();
  std::string path = folder + "/" + std::filesystem::path(name).filename().string() + ".scenario.json";
  cli::write_file(path, write_scenario(scenario));
  cli::write_file(cli::golden_beside(path), write_trace(run_scenario(with_rules(scenario, parse_rules(golden_rules)))));
  return path;
}

CommandResult run_footfall(const std::vector<std::string>& arguments) {
  std::string line = cli::shell_word(footfall_program().string());
  for (const std::string& argument : arguments) {
    line += " " + cli::shell_word(argument);
  }
  constexpr int kMostSeconds = 1200;
  const cli::ProcessResult ran = cli::run_process(line, kMostSeconds);
  return {ran.status, ran.out, ran.err};
}

}  // namespace footfall::test
