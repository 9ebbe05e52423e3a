#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

// What the commands need of the machine beyond the standard library. The folder `node` has it for the npm package, and
// `native` has it for a compiled program, together with `posix` or `windows`.

namespace footfall::cli {

/// RFC 1951, with no header, at the best compression.
std::string deflate_raw(std::string_view bytes);

struct Inflated {
  enum class Status : std::uint8_t { ok, broken, too_large };

  Status status = Status::ok;
  std::string bytes;
};

/// Stops once past `most_bytes`. A stream that ends early is broken; bytes after its end are ignored.
Inflated inflate_raw(std::string_view deflated, std::size_t most_bytes);

struct ProcessResult {
  /// The exit status, or -1 if the process was stopped.
  int status = 0;
  bool timed_out = false;
  std::string out;
  std::string err;
};

/// A line that is running in the system's shell. If it has not ended when this is destroyed, or when this program is
/// interrupted, all that it started is stopped. It belongs to one thread at a time.
class Process {
 public:
  Process() = default;
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  virtual ~Process() = default;

  /// Queues bytes for its standard input, and never waits.
  virtual void send(std::string_view bytes) = 0;
  /// Closes its standard input. What it has not been given yet may be lost.
  virtual void end_input() = 0;
  /// Waits for output, for `milliseconds` at most, and appends it to `heard`. It gives true, and sets the status, once
  /// the process has ended and all its output is there. It must not be called after that.
  virtual bool listen(ProcessResult& heard, int milliseconds) = 0;
};

/// Threads may call it at once.
std::unique_ptr<Process> start_process(const std::string& command_line);

/// Runs a line with no input, and stops it after `seconds` or at limits::kFileBytes of output. It is the same on every
/// host: see run_process.cpp.
ProcessResult run_process(const std::string& command_line, int seconds);

/// `text` quoted as one word for that shell.
std::string shell_word(std::string_view text);

/// Creates a file that must not exist yet, and waits until its bytes are on the disk. Gives the reason if it fails,
/// and otherwise an empty text.
std::string write_new_file(const std::filesystem::path& path, std::string_view bytes);

/// This machine's name, and this process's number on it.
std::string machine_name();
std::int64_t process_id();
/// Whether a process on this machine has that number.
bool is_running(std::int64_t process);

/// How many threads can run at once. With 1, the commands start none.
std::size_t thread_count();

/// Whether standard error is a terminal, on which a progress bar can redraw itself.
bool errors_go_to_terminal();

}  // namespace footfall::cli
