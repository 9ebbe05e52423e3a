#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <string>
#include <system_error>

#include "host.hpp"

namespace footfall::cli {
namespace {

/// While the command runs, its standard streams carry the same bytes as on any other system: UTF-8, with line endings
/// left alone.
class PlainStreams {
 public:
  PlainStreams() noexcept {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
      _setmode(_fileno(stream), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
  }
  PlainStreams(const PlainStreams&) = delete;
  PlainStreams& operator=(const PlainStreams&) = delete;
  ~PlainStreams() {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page_before_);
  }

 private:
  UINT code_page_before_ = GetConsoleOutputCP();
};

const PlainStreams kPlainStreams;

std::string last_failure() { return std::system_category().message(static_cast<int>(GetLastError())); }

}  // namespace

std::string write_new_file(const std::filesystem::path& path, std::string_view bytes) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr, CREATE_NEW,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {  // NOLINT(performance-no-int-to-ptr): Windows defines it so.
    return last_failure();
  }
  DWORD count = 0;
  const bool written =
      bytes.empty() || (WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) != FALSE &&
                        FlushFileBuffers(file) != FALSE);
  std::string failure = written ? "" : last_failure();
  CloseHandle(file);
  return failure;
}

std::string machine_name() {
  std::array<char, MAX_COMPUTERNAME_LENGTH + 1> name{};
  DWORD size = name.size();
  GetComputerNameA(name.data(), &size);
  return name.data();
}

std::int64_t process_id() { return GetCurrentProcessId(); }

bool is_running(std::int64_t process) {
  HANDLE found = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
  if (found == nullptr) {
    return GetLastError() == ERROR_ACCESS_DENIED;
  }
  const bool running = WaitForSingleObject(found, 0) == WAIT_TIMEOUT;
  CloseHandle(found);
  return running;
}

bool errors_go_to_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

}  // namespace footfall::cli
