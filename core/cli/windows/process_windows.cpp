#include <windows.h>

#include <array>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>
#include <utility>

#include "host.hpp"
#include "input_error.hpp"

namespace footfall::cli {
namespace {

constexpr DWORD kChunk = 1U << 16U;

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

void require(BOOL succeeded) {
  if (succeeded == FALSE) {
    const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
    throw InputError("", "", "cannot start a process: " + cause);
  }
}

/// Gives the end that stays here. The other end, which a child inherits, goes to `childs`.
Handle make_pipe(Handle& childs, bool child_reads) {
  HANDLE reader = nullptr;
  HANDLE writer = nullptr;
  require(CreatePipe(&reader, &writer, nullptr, kChunk));
  childs.reset(child_reads ? reader : writer);
  SetHandleInformation(childs.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return Handle(child_reads ? writer : reader);
}

/// A group of processes that Windows stops when the handle closes, which it also does if this program is interrupted.
Handle make_job() {
  Handle job(CreateJobObjectA(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
  return job;
}

/// A pipe on Windows cannot be waited for together with another, so each has a thread.
class CmdShell final : public Process {
 public:
  explicit CmdShell(const std::string& command_line) {
    std::array<Handle, 3> childs;
    Handle in = make_pipe(childs[0], true);
    Handle out = make_pipe(childs[1], false);
    Handle err = make_pipe(childs[2], false);
    start(command_line, childs);
    threads_ = {std::jthread([this, pipe = std::move(in)]() mutable { feed(std::move(pipe)); }),
                std::jthread([this, pipe = std::move(out)] { drain(pipe, arrived_.out); }),
                std::jthread([this, pipe = std::move(err)] { drain(pipe, arrived_.err); })};
  }

  ~CmdShell() override {
    end_input();
    TerminateJobObject(job_.get(), 1);
  }

  void send(std::string_view bytes) override {
    change([&] { unsent_.append(bytes); });
  }

  void end_input() override {
    change([&] { input_ended_ = true; });
  }

  bool listen(ProcessResult& heard, int milliseconds) override {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::milliseconds(milliseconds),
                      [&] { return open_outputs_ == 0 || !arrived_.out.empty() || !arrived_.err.empty(); });
    heard.out += std::exchange(arrived_.out, {});
    heard.err += std::exchange(arrived_.err, {});
    if (open_outputs_ > 0 || WaitForSingleObject(shell_.get(), static_cast<DWORD>(milliseconds)) != WAIT_OBJECT_0) {
      return false;
    }
    DWORD status = 0;
    GetExitCodeProcess(shell_.get(), &status);
    heard.status = static_cast<int>(status);
    return true;
  }

 private:
  void start(const std::string& command_line, const std::array<Handle, 3>& streams) {
    STARTUPINFOA startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = streams[0].get(),
                         .hStdOutput = streams[1].get(),
                         .hStdError = streams[2].get()};
    // With /s, cmd.exe takes off the outer quotes and leaves the rest of the line as it is.
    std::string line = "cmd.exe /d /s /c \"" + command_line + '"';
    PROCESS_INFORMATION started{};
    // It waits until it is in the job, so that nothing that it starts can be outside.
    require(CreateProcessA(std::getenv("COMSPEC"), line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                           nullptr, &startup, &started));
    shell_.reset(started.hProcess);
    AssignProcessToJobObject(job_.get(), shell_.get());
    ResumeThread(Handle(started.hThread).get());
  }

  template <class Make>
  void change(Make make) {
    const std::scoped_lock lock(mutex_);
    make();
    changed_.notify_all();
  }

  /// Waits for bytes to send. It gives none once the input has ended.
  std::string next_to_send() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return input_ended_ || !unsent_.empty(); });
    return std::exchange(unsent_, {});
  }

  void feed(Handle pipe) {
    for (std::string bytes = next_to_send(); !bytes.empty(); bytes = next_to_send()) {
      DWORD count = 0;
      WriteFile(pipe.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
    }
  }

  void drain(const Handle& pipe, std::string& into) {
    std::string chunk(kChunk, '\0');
    for (DWORD count = 0; ReadFile(pipe.get(), chunk.data(), kChunk, &count, nullptr) != FALSE;) {
      change([&] { into.append(chunk, 0, count); });
    }
    change([&] { --open_outputs_; });
  }

  Handle job_ = make_job();
  Handle shell_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::string unsent_;
  bool input_ended_ = false;
  ProcessResult arrived_;
  int open_outputs_ = 2;
  /// Last, so that they are joined before anything that they use is destroyed.
  std::array<std::jthread, 3> threads_;
};

}  // namespace

std::unique_ptr<Process> start_process(const std::string& command_line) {
  // Another thread's child must not start while this one's ends of the pipes can be inherited.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  return std::make_unique<CmdShell>(command_line);
}

// No file's name holds a double quote. cmd.exe expands %NAME% even inside quotes, but leaves %"NAME"% alone.
std::string shell_word(std::string_view text) {
  std::string word = "\"";
  for (const char c : text) {
    word += c == '%' ? std::string("\"%\"") : std::string(1, c);
  }
  return word + '"';
}

}  // namespace footfall::cli
