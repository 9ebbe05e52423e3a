#include "client_files.hpp"

#include <fstream>

#include "file_kind.hpp"
#include "files.hpp"
#include "input_limits.hpp"
#include "openac/capture.hpp"
#include "openac/dump.hpp"

namespace footfall::cli {
namespace {

/// A dump of more is past its limit as UTF-16 too.
constexpr std::uintmax_t kLargeBytes = 2 * kMostDumpBytes + 2;

void size_up(const std::filesystem::path& path, std::size_t size) {
  std::ifstream file(path, std::ios::binary);
  std::string text(kLongestCaptureLine, ' ');
  file.read(text.data(), std::ssize(text)).seekg(0);
  const FileKind kind = kind_of_text(text);
  if (kind == FileKind::dump) {
    check_dump_size(size, path.string());
  }
  CaptureCount count{path.string()};
  for (std::size_t number = 1; kind == FileKind::capture && std::getline(file, text); ++number) {
    count.add(text, number);
  }
}

}  // namespace

std::string read_client_text(const std::filesystem::path& path) {
  std::error_code not_regular;
  const std::uintmax_t size = std::filesystem::file_size(path, not_regular);
  if (!not_regular && size > kLargeBytes && size <= limits::kFileBytes) {
    size_up(path, static_cast<std::size_t>(size));
  }
  return read_text(path);
}

}  // namespace footfall::cli
