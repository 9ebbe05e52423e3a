#pragma once

#include <cstdint>
#include <mutex>
#include <string>

namespace footfall::cli {

/// On standard error. It redraws itself on a terminal, and gives a log a line for each quarter. For any thread.
class ProgressBar {
 public:
  ProgressBar(std::string what, std::int64_t total);

  void advance(std::int64_t count);

 private:
  std::mutex in_use_;
  std::string what_;
  std::int64_t total_;
  std::int64_t done_ = 0;
  bool redraws_;
};

}  // namespace footfall::cli
