#pragma once

#include <string>
#include <string_view>

namespace footfall::cli {

/// The `--engine` command with each `{}` replaced by the path, quoted for the shell. Throws an InputError if the
/// command puts `{}` where quoting cannot keep this path from being read as shell syntax.
std::string engine_line(std::string_view engine, std::string path);

}  // namespace footfall::cli
