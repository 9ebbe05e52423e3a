#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "byte_source.hpp"
#include "record_reader.hpp"

namespace footfall::dat {

enum class ArchiveKind : std::uint8_t { cell, portal, other };

/// Enough of a file's start for archive_kind.
inline constexpr std::size_t kHeaderBytes = 0x190;

/// What a file's first bytes say that it is. Nothing if it is not one of the game's data files.
std::optional<ArchiveKind> archive_kind(std::string_view head);
std::optional<ArchiveKind> archive_kind(ByteSource& source);

/// The container that both data files use: records in chains of blocks, found through a B-tree. It reads only the
/// blocks that it is asked for. Damage throws an InputError.
class Archive {
 public:
  /// Checks that the file is whole, of the `wanted` kind and of a known version.
  Archive(std::shared_ptr<ByteSource> source, ArchiveKind wanted);

  [[nodiscard]] const ByteSource& source() const { return *source_; }

  bool contains(std::uint32_t id) { return find_entry(id).has_value(); }
  /// A reader placed just after the id with which each record starts, or nothing if there is no such record.
  std::optional<RecordReader> find(std::uint32_t id);
  /// As find, for a record that must exist. `role` says what needs it.
  RecordReader require(std::uint32_t id, const std::string& role);

 private:
  struct Entry {
    std::uint32_t id = 0;
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    bool compressed = false;
  };

  struct Node {
    std::vector<Entry> entries;
    /// Empty in a leaf, and otherwise one more than the entries.
    std::vector<std::uint32_t> children;
  };

  std::optional<Entry> find_entry(std::uint32_t id);
  const Node& node_at(std::uint32_t address);
  std::string read_chain(std::uint32_t address, std::size_t size, const std::string& place);

  std::shared_ptr<ByteSource> source_;
  std::uint32_t block_size_ = 0;
  std::uint32_t root_ = 0;
  std::map<std::uint32_t, Node> nodes_;
};

}  // namespace footfall::dat
