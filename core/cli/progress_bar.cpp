#include "progress_bar.hpp"

#include <cstdio>

#include "host.hpp"

namespace footfall::cli {

ProgressBar::ProgressBar(std::string what, std::int64_t total)
    : what_(std::move(what)), total_(total), redraws_(errors_go_to_terminal()) {}

void ProgressBar::advance(std::int64_t count) {
  constexpr std::int64_t kWidth = 32;
  const std::int64_t frames = redraws_ ? 200 : 4;
  const std::scoped_lock lock(in_use_);
  const std::int64_t frame = done_ * frames / total_;
  done_ += count;
  if (done_ * frames / total_ == frame) {
    return;
  }
  std::string bar(static_cast<std::size_t>(done_ * kWidth / total_), '#');
  bar.resize(kWidth, '.');
  const std::string line = "[" + bar + "] " + std::to_string(done_) + " / " + std::to_string(total_) + " " + what_;
  std::fputs((line + (redraws_ && done_ < total_ ? "\r" : "\n")).c_str(), stderr);
}

}  // namespace footfall::cli
