#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace footfall::cli {

/// One thing to check.
struct Case {
  enum class Kind : std::uint8_t {
    file,
    link,
    /// A scenario in a folder that has no goldens at all, and so is no folder of fixtures.
    loose,
    /// A golden that only the base branch has.
    removed,
  };

  Kind kind = Kind::file;
  /// A scenario's path, or a link.
  std::string argument;
  /// The base branch's golden, if it has one.
  std::filesystem::path base_golden;
};

/// The scenarios under each path, through symbolic links too, sorted and each once. `against` is the base branch's
/// folder, or empty. Throws an InputError for a path that has none.
std::vector<Case> find_cases(const std::vector<std::string>& paths, const std::string& against);

/// Throws an InputError if a golden of these cases, or a provenance.txt under `paths`, has a mark that would not
/// protect what it was meant to. An update asks this before it writes anything.
void require_sound_marks(const std::vector<std::string>& paths, const std::vector<Case>& cases);

/// `shard` is `I/N`, with I from 1 to N, or empty for all. Cases are dealt out in turn.
std::vector<Case> shard_of(const std::vector<Case>& cases, const std::string& shard);

}  // namespace footfall::cli
