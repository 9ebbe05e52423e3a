#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// What the commands need of the machine beyond the standard library. host_native.cpp has it for the native build.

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

/// Runs a line in the system's shell with no input, and stops it after `seconds` or at limits::kFileBytes of output.
/// If this program is interrupted meanwhile, all that the line started is stopped too. Threads may call it at once.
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
