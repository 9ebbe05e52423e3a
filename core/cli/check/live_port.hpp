#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "host.hpp"
#include "scenario.hpp"

namespace footfall::cli {

/// The exit status by which a port declines a scenario. It says "skip" to Automake, CTest and Meson too.
inline constexpr int kDeclinedStatus = 77;

/// The last line of a port's standard error.
std::string last_words(const ProcessResult& port);
/// "was killed" or "ended with status 3".
std::string ending_text(const ProcessResult& port);

struct PortAnswer {
  /// The text of a trace, with a row for every tick.
  std::string rows;
  /// The port's reason, if it would not play the scenario.
  std::optional<std::string> declined;
};

/// Another port, running as a live engine: one process that plays scenario after scenario. See docs/live-engine.md.
class LivePort {
 public:
  /// The port has `seconds` for each scenario. It is not started until the first.
  LivePort(std::string command_line, int seconds);
  ~LivePort();

  /// Throws an InputError if the port answers with an error. It also throws if the port hangs, dies or prints anything
  /// but answers, and the next scenario then starts it again. Threads may call it at once, and take turns.
  PortAnswer play(const Scenario& scenario);

 private:
  std::string command_line_;
  int seconds_;
  std::mutex turn_;
  std::unique_ptr<Process> process_;
};

}  // namespace footfall::cli
