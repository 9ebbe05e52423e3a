#include <array>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "command.hpp"
#include "console.hpp"
#include "engine_lines.hpp"
#include "files.hpp"
#include "input_limits.hpp"
#include "json_writer.hpp"
#include "places.hpp"
#include "run.hpp"
#include "text.hpp"
#include "trace_jsonl.hpp"

namespace footfall::cli {
namespace {

struct Options {
  std::string rules;
};

/// Gives false at the end of standard input. It never waits for more than the line.
bool read_line(std::string& line) {
  line.clear();
  std::array<char, 4096> chunk{};
  while (!line.ends_with('\n') && std::fgets(chunk.data(), static_cast<int>(chunk.size()), stdin) != nullptr) {
    line += chunk.data();
    if (line.size() > limits::kFileBytes) {
      throw InputError("standard input", "", "a line is longer than the limit of 512 MB");
    }
  }
  return !line.empty();
}

/// `kind` is "error" or "decline".
std::string refusal(std::string_view kind, std::string_view why) {
  JsonWriter out;
  return out.begin_object().key(kind).string(printable(why)).end_object().text() + '\n';
}

/// This build as a live engine: see docs/live-engine.md.
class Speaker {
 public:
  explicit Speaker(const Options& options) : rules_(rules_if_given("--rules", options.rules)) {}

  std::string answer(const JsonValue& line) { return line.find("format") ? start(line) : step(line); }

 private:
  std::string start(const JsonValue& line) {
    simulation_.reset();
    if (line.find("place") && game_folder().empty()) {
      return refusal("decline", "this engine was not given the game's files with --dat");
    }
    scenario_ = scenario_in_file(line, "");
    if (scenario_.total_ticks() > 0) {
      line["inputs"].fail("send the inputs after the scenario, one line for each tick");
    }
    if (!scenario_.world) {
      scenario_.world = world_of_place(scenario_.place, "");
    }
    scenario_.rules = rules_.value_or(scenario_.rules);
    if (scenario_.rules.fps != 0 && !scenario_.bodies.empty()) {
      return refusal("decline", "this engine's --rules have a frame clock, which cannot play bodies");
    }
    simulation_.emplace(scenario_, build_world(scenario_));
    scenario_ = for_reading_inputs(std::move(scenario_));
    return write_trace_row(simulation_->row());
  }

  std::string step(const JsonValue& line) {
    if (!simulation_) {
      line.fail("no mover is placed: send a scenario first, which is a line with \"format\"");
    }
    simulation_->step(read_input_line(line, scenario_));
    return write_trace_row(simulation_->row());
  }

  std::optional<Rules> rules_;
  Scenario scenario_;
  std::optional<Simulation> simulation_;
};

Exit speak(const Options& options) {
  Speaker speaker(options);
  Exit exit = Exit::success;
  std::string bytes;
  for (std::size_t number = 1; read_line(bytes); ++number) {
    std::string answer;
    try {
      const std::string line = decode_text(std::move(bytes), "standard input");
      answer = trimmed(line).empty() ? "" : speaker.answer(JsonValue::parse(line, "", number));
    } catch (const InputError& error) {
      answer = refusal("error", error.what());
      exit = Exit::bad_input;
    }
    print(answer);
    flush_output();
  }
  return exit;
}

}  // namespace

void engine_command(Arguments& arguments) {
  auto& options = arguments.command<Options>("engine", "Be a live engine, on the standard streams", speak);
  arguments.optional("--rules", options.rules, "RULES to use in place of each scenario's");
  declare_game_folder(arguments);
  arguments.footer(
      "It reads JSON Lines: a scenario without inputs, and then one input for each tick. It answers each line with a "
      "row of the trace. Give it to serve or check as their --engine.\n\n" +
      rules_help());
}

}  // namespace footfall::cli
