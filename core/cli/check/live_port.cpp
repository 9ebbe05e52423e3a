#include "check/live_port.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string_view>
#include <utility>

#include "engine_lines.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kListenMilliseconds = 100;
/// Inputs are sent this far ahead of their answers, which saves a wait for each.
constexpr std::int64_t kLinesAhead = 256;
/// A row with 1,000 bodies, in doubles, has about 400 KB.
constexpr std::size_t kLongestAnswer = std::size_t{2} << 20U;
constexpr std::size_t kErrorsKept = 4096;
/// For a port to end by itself, once its input has.
constexpr auto kTimeToEnd = std::chrono::seconds(1);

/// One scenario's lines and their answers. It throws an InputError when the process is of no further use.
class Conversation {
 public:
  Conversation(Process& process, int seconds)
      : process_(&process), seconds_(seconds), deadline_(Clock::now() + std::chrono::seconds(seconds)) {}

  void play(const Scenario& scenario) {
    send(write_scenario_line(scenario));
    take_answers();
    if (!is_refused()) {
      each_input_line(scenario, [&](const std::string& line) {
        send(line);
        if (sent_ - answered_ == kLinesAhead) {
          take_answers();
        }
        return !is_refused();
      });
    }
    take_answers();
    if (!trimmed(heard_.out).empty()) {
      fail("printed " + in_quotes(trimmed(heard_.out)) + " after its last answer");
    }
  }

  [[nodiscard]] PortAnswer& answer() { return answer_; }
  /// Set if the port answered with an error of its own.
  [[nodiscard]] const std::optional<std::string>& error() const { return error_; }
  [[nodiscard]] bool has_ended() const { return ended_; }
  [[nodiscard]] const ProcessResult& heard() const { return heard_; }

 private:
  [[nodiscard]] bool is_refused() const { return answer_.declined || error_; }
  [[nodiscard]] std::string awaited() const {
    return answered_ == 0 ? "the scenario" : "tick " + std::to_string(answered_);
  }

  [[noreturn]] void fail(const std::string& what) const {
    const std::string last = last_words(heard_);
    throw InputError("", "", "the port " + what + (last.empty() ? "" : "; its standard error ends " + in_quotes(last)));
  }

  void send(std::string_view line) {
    process_->send(line);
    ++sent_;
  }

  /// The answers that follow a refusal mean nothing, but must not be left for the next scenario.
  void take_answers() {
    for (; answered_ < sent_; ++answered_) {
      const std::string line = next_line();
      if (!is_refused()) {
        take_answer(line);
      }
    }
  }

  void take_answer(const std::string& line) {
    const std::string answered = "answered " + awaited() + " with ";
    if (!line.starts_with('{')) {
      fail(answered + in_quotes(line) + ", which is not a row (logs belong on standard error)");
    }
    try {
      const JsonValue json = JsonValue::parse(line, "");
      if (const std::optional<JsonValue> declined = json.find("decline")) {
        answer_.declined = declined->string();
      } else if (const std::optional<JsonValue> error = json.find("error")) {
        error_ = "the port " + answered + "an error: " + error->string();
      } else {
        require_row(json);
        answer_.rows += line + '\n';
      }
    } catch (const InputError& error) {
      fail(answered + in_quotes(line) + ", which is not its row: " + error.what());
    }
  }

  /// The trace's reader checks the other keys.
  void require_row(const JsonValue& json) const {
    if (json["tick"].integer(0, limits::kTicks) != answered_) {
      json["tick"].fail("expected " + std::to_string(answered_));
    }
    json["pos"].require_size(3);
  }

  /// The next that is not blank.
  std::string next_line() {
    std::string line;
    while (line.empty()) {
      while (heard_.out.find('\n') == std::string::npos) {
        listen();
      }
      const std::size_t length = heard_.out.find('\n') + 1;
      line = trimmed(decode_text(heard_.out.substr(0, length), "the port's output"));
      heard_.out.erase(0, length);
    }
    return line;
  }

  void listen() {
    if (ended_) {
      fail(ending_text(heard_) + " before it answered " + awaited());
    }
    if (heard_.out.size() > kLongestAnswer) {
      fail("answered " + awaited() + " with a line of over 2 MB");
    }
    if (Clock::now() > deadline_) {
      fail("was stopped after " + std::to_string(seconds_) + " s with no answer to " + awaited() +
           " (it must end and flush each line; see also --timeout)");
    }
    ended_ = process_->listen(heard_, kListenMilliseconds);
    heard_.err.erase(0, heard_.err.size() - std::min(heard_.err.size(), kErrorsKept));
  }

  Process* process_;
  int seconds_;
  Clock::time_point deadline_;
  ProcessResult heard_;
  bool ended_ = false;
  /// Counts of lines. The scenario's is the first, so `answered_` is also the tick of the next row.
  std::int64_t sent_ = 0;
  std::int64_t answered_ = 0;
  PortAnswer answer_;
  std::optional<std::string> error_;
};

}  // namespace

std::string last_words(const ProcessResult& port) {
  const std::string_view lines = trimmed(port.err);
  return std::string(lines.substr(lines.find_last_of('\n') + 1));
}

std::string ending_text(const ProcessResult& port) {
  return port.status < 0 ? "was killed" : "ended with status " + std::to_string(port.status);
}

LivePort::LivePort(std::string command_line, int seconds) : command_line_(std::move(command_line)), seconds_(seconds) {}

LivePort::~LivePort() {
  if (!process_) {
    return;
  }
  process_->end_input();
  const Clock::time_point deadline = Clock::now() + kTimeToEnd;
  for (bool ended = false; !ended && Clock::now() < deadline;) {
    ProcessResult unwanted;
    ended = process_->listen(unwanted, kListenMilliseconds);
  }
}

PortAnswer LivePort::play(const Scenario& scenario) {
  const std::scoped_lock lock(turn_);
  // It is kept for the next scenario only if all goes well.
  std::unique_ptr<Process> process = process_ ? std::move(process_) : start_process(command_line_);
  Conversation conversation(*process, seconds_);
  try {
    conversation.play(scenario);
  } catch (const InputError&) {
    if (conversation.has_ended() && conversation.heard().status == kDeclinedStatus) {
      return {.declined = last_words(conversation.heard())};
    }
    throw;
  }
  if (!conversation.has_ended()) {
    process_ = std::move(process);
  }
  if (const std::optional<std::string>& error = conversation.error()) {
    throw InputError("", "", *error);
  }
  return std::move(conversation.answer());
}

}  // namespace footfall::cli
