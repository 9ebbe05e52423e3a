#pragma once

#include <filesystem>
#include <string>

namespace footfall::cli {

/// As read_text, for an OpenAC dump or capture. A large one is sized up first, so that it is refused, if it is past its
/// reader's limit, without being held in memory.
std::string read_client_text(const std::filesystem::path& path);

}  // namespace footfall::cli
