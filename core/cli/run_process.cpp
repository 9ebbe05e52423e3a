#include <chrono>
#include <memory>

#include "host.hpp"
#include "input_limits.hpp"

namespace footfall::cli {

ProcessResult run_process(const std::string& command_line, int seconds) {
  constexpr int kListenMilliseconds = 100;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
  const std::unique_ptr<Process> process = start_process(command_line);
  process->end_input();
  ProcessResult result;
  while (!process->listen(result, kListenMilliseconds)) {
    result.timed_out = std::chrono::steady_clock::now() > deadline;
    if (result.timed_out || result.out.size() + result.err.size() > limits::kFileBytes) {
      result.status = -1;
      break;
    }
  }
  return result;
}

}  // namespace footfall::cli
