#include "safe_files.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <random>
#include <string>
#include <thread>

#include "cell_id.hpp"
#include "host.hpp"
#include "input_error.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

// A temporary file is named `.footfall-PROCESS-RANDOM@MACHINE.ENDING`, so that a later command can tell whose it is.
constexpr std::string_view kTemporary = ".footfall-";
constexpr std::string_view kClaimEnding = ".lock";
constexpr std::string_view kPartEnding = ".part";
/// No write takes this long. Age is all that can be known of a temporary file from another machine or container.
constexpr std::chrono::seconds kLongestWrite{60};

[[noreturn]] void fail_to_write(const fs::path& path, const std::string& cause) {
  throw InputError(path.string(), "", "cannot be written: " + cause);
}

void remove_if_there(const fs::path& path) {
  std::error_code already_gone;
  fs::remove(path, already_gone);
}

/// Makes the folder too. If that fails, so does writing the file, which reports it.
fs::path temporary_in(const fs::path& folder, std::string_view ending) {
  std::error_code reported_later;
  fs::create_directories(folder, reported_later);
  return folder / (std::string(kTemporary) + std::to_string(process_id()) + "-" + hex_text(std::random_device()()) +
                   "@" + machine_name() + std::string(ending));
}

bool is_temporary(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with(kTemporary) && (name.ends_with(kClaimEnding) || name.ends_with(kPartEnding));
}

bool is_abandoned(const fs::path& temporary) {
  const std::string name = temporary.stem().string();
  if (name.ends_with("@" + machine_name()) && !is_running(std::strtol(name.c_str() + kTemporary.size(), nullptr, 10))) {
    return true;
  }
  std::error_code gone;
  const fs::file_time_type made = fs::last_write_time(temporary, gone);
  return !gone && std::chrono::abs(fs::file_time_type::clock::now() - made) > kLongestWrite;
}

/// Whether another running command has a claim in the same folder. It removes abandoned files on the way.
bool has_rival(const fs::path& claim) {
  bool found = false;
  for (const fs::path& path : files_in(claim.parent_path())) {
    if (!is_temporary(path) || path.filename() == claim.filename()) {
      continue;
    }
    if (is_abandoned(path)) {
      remove_if_there(path);
    } else {
      found = found || path.extension() == kClaimEnding;
    }
  }
  return found;
}

std::mutex thread_turn;

/// Writes the bytes beside `target`, and has `put_in_place` give them its name. `path` is the user's name for it.
template <class PutInPlace>
void write_beside(const fs::path& path, const fs::path& target, std::string_view bytes, PutInPlace put_in_place) {
  const fs::path part = temporary_in(target.parent_path(), kPartEnding);
  std::string failure = write_new_file(part, bytes);
  if (failure.empty()) {
    std::error_code error;
    put_in_place(part, error);
    failure = error ? error.message() : "";
  }
  remove_if_there(part);
  if (!failure.empty()) {
    fail_to_write(path, failure);
  }
}

}  // namespace

bool is_vacant(const fs::path& path) {
  std::error_code unanswered;
  return !fs::exists(fs::symlink_status(path, unanswered));
}

fs::path link_target(const fs::path& path) {
  constexpr int kMostLinks = 40;
  fs::path target = path;
  std::error_code unanswered;
  for (int links = 0; fs::is_symlink(target, unanswered); ++links) {
    if (links == kMostLinks) {
      throw InputError(path.string(), "", "its symbolic links lead round in a circle");
    }
    target = target.parent_path() / fs::read_symlink(target);
  }
  return target;
}

std::vector<fs::path> files_in(const fs::path& folder) {
  // The build for Node cannot list a folder by the name of a symbolic link to it.
  const fs::path target = link_target(folder.has_filename() ? folder : folder.parent_path());
  std::error_code error;
  std::vector<fs::path> paths;
  for (const fs::path& path : fs::directory_iterator(target.empty() ? "." : target, error)) {
    paths.push_back(folder / path.filename());
  }
  if (error) {
    throw InputError(folder.string(), "", "cannot be read: " + error.message());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

bool is_stream(const fs::path& path) {
  // When the shell redirects one of these, it looks like a link to a plain file.
  const std::string name = path.generic_string();
  std::error_code unanswered;
  return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/") ||
         fs::is_other(path, unanswered);
}

void write_file(const fs::path& path, std::string_view bytes) {
  if (is_stream(path)) {
    if (!(std::ofstream(path, std::ios::binary | std::ios::app) << bytes << std::flush)) {
      fail_to_write(path, std::strerror(errno));
    }
    return;
  }
  const fs::path target = link_target(path);
  std::error_code unanswered;
  const fs::file_status old = fs::status(target, unanswered);
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    fail_to_write(path, "it is read-only");
  }
  write_beside(path, target, bytes, [&](const fs::path& part, std::error_code& error) {
    if (fs::is_regular_file(old)) {
      fs::permissions(part, old.permissions(), unanswered);
    }
    fs::rename(part, target, error);
  });
}

void create_file(const fs::path& path, std::string_view bytes) {
  write_beside(path, path, bytes, [&](const fs::path& part, std::error_code& error) {
    // Unlike a rename, a hard link never replaces a file. Some disks have none, and nor has the build for Node.
    fs::create_hard_link(part, path, error);
    if (error && is_vacant(path)) {
      fs::rename(part, path, error);
    } else if (error) {
      error = std::make_error_code(std::errc::file_exists);
    }
  });
}

// Each command puts a claim in the folder and then looks for others. Of two that do so at once, at least one sees the
// other, and withdraws for a moment. The system's own locks would be simpler, but Node has none.
FolderLock::FolderLock(const fs::path& folder)
    : among_threads_(thread_turn), claim_(temporary_in(folder.empty() ? "." : folder, kClaimEnding)) {
  constexpr unsigned kLongestPauseMs = 20;
  while (true) {
    if (const std::string failure = write_new_file(claim_, ""); !failure.empty()) {
      fail_to_write(claim_.parent_path(), failure);
    }
    if (!has_rival(claim_)) {
      return;
    }
    remove_if_there(claim_);
    std::this_thread::sleep_for(std::chrono::milliseconds(1 + std::random_device()() % kLongestPauseMs));
  }
}

FolderLock::~FolderLock() { remove_if_there(claim_); }

}  // namespace footfall::cli
