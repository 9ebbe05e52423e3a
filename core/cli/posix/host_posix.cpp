#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <memory>
#include <mutex>

#include "host.hpp"
#include "input_error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace footfall::cli {
namespace {

constexpr std::size_t kChunk = std::size_t{1} << 16U;

/// A pipe whose ends no child inherits unless it is given them.
class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0) {
      throw InputError("", "", std::string("cannot start a process: ") + std::strerror(errno));
    }
    for (const int end : ends_) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
    }
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(ends_[0]);
    close_writer();
  }

  [[nodiscard]] int reader() const { return ends_[0]; }
  [[nodiscard]] int writer() const { return ends_[1]; }
  void close_writer() {
    if (ends_[1] >= 0) {
      close(ends_[1]);
      ends_[1] = -1;
    }
  }

 private:
  std::array<int, 2> ends_{};
};

/// A shell in a process group of its own never gets the terminal's Ctrl-C. So while one of these lives, a signal that
/// would end this program is only noted. Each thread then stops its shell, and the last ends the program.
class DelayedStop {
 public:
  DelayedStop() {
    static std::once_flag once;
    std::call_once(once, [] {
      for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(number, take_note) == SIG_IGN) {
          std::signal(number, SIG_IGN);
        }
      }
    });
    ++living;
  }
  DelayedStop(const DelayedStop&) = delete;
  DelayedStop& operator=(const DelayedStop&) = delete;
  ~DelayedStop() {
    --living;
    while (is_wanted()) {
      stop_if_last();
      poll(nullptr, 0, 10);
    }
  }

  static bool is_wanted() { return noted != 0; }

 private:
  static void take_note(int number) {
    noted = number;
    stop_if_last();
  }

  static void stop_if_last() {
    if (living == 0) {
      std::signal(noted, SIG_DFL);
      std::raise(noted);
    }
  }

  static inline std::atomic<int> living = 0;
  static inline std::atomic<int> noted = 0;
};

/// The shell leads a process group, so that what it starts can be stopped with it.
pid_t start_shell(const std::string& command_line, const Pipe& in, Pipe& out, Pipe& err) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, in.reader(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, out.writer(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, err.writer(), STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  const std::array<const char*, 4> words{"sh", "-c", command_line.c_str(), nullptr};
  pid_t shell = 0;
  const int error = posix_spawn(&shell, "/bin/sh", &files, &attributes, const_cast<char**>(words.data()), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  out.close_writer();
  err.close_writer();
  if (error != 0) {
    throw InputError("/bin/sh", "", std::strerror(error));
  }
  return shell;
}

/// Takes what is waiting, and stops watching a pipe that has closed.
void drain(pollfd& watched, std::string& into) {
  if (watched.revents == 0) {
    return;
  }
  std::array<char, kChunk> chunk;
  const ssize_t count = read(watched.fd, chunk.data(), chunk.size());
  if (count > 0) {
    into.append(chunk.data(), static_cast<std::size_t>(count));
  } else {
    watched.fd = -1;
  }
}

class Shell final : public Process {
 public:
  explicit Shell(const std::string& command_line) : id_(start_shell(command_line, in_, out_, err_)) {
    fcntl(in_.writer(), F_SETFL, O_NONBLOCK);
  }
  ~Shell() override {
    if (!ended_) {
      stop();
    }
  }

  void send(std::string_view bytes) override { unsent_.append(bytes); }
  void end_input() override { in_.close_writer(); }

  bool listen(ProcessResult& heard, int milliseconds) override {
    auto& [out, err, in] = watched_;
    if (DelayedStop::is_wanted()) {
      stop();
      heard.status = -1;
      return true;
    }
    const bool closed = out.fd < 0 && err.fd < 0;
    if (int status = 0; closed && waitpid(id_, &status, WNOHANG) == id_) {
      heard.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
      ended_ = true;
      return true;
    }
    in.fd = unsent_.empty() ? -1 : in_.writer();
    if (poll(watched_.data(), watched_.size(), closed ? 1 : milliseconds) > 0) {
      drain(out, heard.out);
      drain(err, heard.err);
      if (in.revents != 0) {
        unsent_.erase(0, static_cast<std::size_t>(std::max<ssize_t>(write(in.fd, unsent_.data(), unsent_.size()), 0)));
      }
    }
    return false;
  }

 private:
  void stop() {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
    ended_ = true;
  }

  DelayedStop delayed_;
  /// Its reading end stays open here too, so that writing to a shell that has died raises no SIGPIPE.
  Pipe in_;
  Pipe out_;
  Pipe err_;
  pid_t id_;
  std::array<pollfd, 3> watched_{{{out_.reader(), POLLIN, 0}, {err_.reader(), POLLIN, 0}, {-1, POLLOUT, 0}}};
  std::string unsent_;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<Process> start_process(const std::string& command_line) {
  // Another thread's child must not start between a pipe's making and its marking.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  return std::make_unique<Shell>(command_line);
}

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) {
    word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return word + "'";
}

std::string write_new_file(const std::filesystem::path& path, std::string_view bytes) {
  // Past a limit on file size, a write then fails as on a full disk, and does not end the program.
  std::signal(SIGXFSZ, [](int /*number*/) {});
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) {
    return std::strerror(errno);
  }
  int error = 0;
  while (!bytes.empty() && error == 0) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    // EINVAL is from a disk that cannot be flushed.
    if (count < 0 || (bytes.empty() && fsync(file) != 0 && errno != EINVAL)) {
      error = errno;
    }
  }
  if (close(file) != 0 && error == 0) {
    error = errno;
  }
  return error == 0 ? "" : std::strerror(error);
}

std::string machine_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

std::int64_t process_id() { return getpid(); }

bool is_running(std::int64_t process) {
  return process > 0 && (kill(static_cast<pid_t>(process), 0) == 0 || errno == EPERM);
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace footfall::cli
