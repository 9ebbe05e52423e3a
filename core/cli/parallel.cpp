#include "parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "host.hpp"
#include "input_error.hpp"

namespace footfall::cli {

void declare_jobs(Arguments& arguments, std::int64_t& jobs) {
  jobs = static_cast<std::int64_t>(thread_count());
  arguments.optional("-j,--jobs,--threads", jobs, "How many threads to use. Default: one for each core");
}

void for_each_index(std::size_t count, std::int64_t jobs, const std::function<void(std::size_t)>& work) {
  if (jobs < 1) {
    throw InputError("", "--jobs", "must be at least 1, not " + std::to_string(jobs));
  }
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto take_turns = [&] {
    try {
      for (std::size_t index = next++; index < count && !failed; index = next++) {
        work(index);
      }
    } catch (...) {
      if (!failed.exchange(true)) {
        failure = std::current_exception();
      }
    }
  };

  constexpr std::int64_t kMostThreads = 256;
  const auto wanted = thread_count() == 1 ? 1 : static_cast<std::size_t>(std::min(jobs, kMostThreads));
  std::vector<std::thread> helpers;
  while (helpers.size() + 1 < std::min(wanted, count)) {
    helpers.emplace_back(take_turns);
  }
  take_turns();
  for (std::thread& helper : helpers) {
    helper.join();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace footfall::cli
