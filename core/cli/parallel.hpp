#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "command.hpp"

namespace footfall::cli {

/// `--jobs`, whose default is every core.
void declare_jobs(Arguments& arguments, std::int64_t& jobs);

/// Calls `work` with each index below `count`, on up to `jobs` threads. The first exception stops the rest, and is
/// thrown again here. Throws an InputError unless `jobs` is positive.
void for_each_index(std::size_t count, std::int64_t jobs, const std::function<void(std::size_t)>& work);

}  // namespace footfall::cli
