#pragma once

#include <cstdint>
#include <functional>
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
  struct Entry {
    std::uint32_t id = 0;
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    bool compressed = false;
  };

  /// Checks that the file is whole, of the `wanted` kind and of a known version.
  Archive(std::shared_ptr<ByteSource> source, ArchiveKind wanted);

  [[nodiscard]] const ByteSource& source() const { return *source_; }

  bool contains(std::uint32_t id) { return find_entry(id).has_value(); }
  /// A reader placed just after the id with which each record starts, or nothing if there is no such record.
  std::optional<RecordReader> find(std::uint32_t id);
  /// As find, for a record that must exist. `role` says what needs it.
  RecordReader require(std::uint32_t id, const std::string& role);

  // These two are for thousands of records. They read blocks that lie near each other in one go, because a browser
  // takes about as long over a slice of a few bytes as over one of 100 kB.

  /// The records whose ids are wanted, by rising id. `wanted` says whether any id from `least` to `most` is.
  std::vector<Entry> list(const std::function<bool(std::uint32_t least, std::uint32_t most)>& wanted);
  /// Gives `take` a reader as find does, for each record in no set order. One that is damaged or compressed, or for
  /// which `take` throws a RecordError, is passed over.
  void read_each(const std::vector<Entry>& entries, const std::function<void(std::uint32_t id, RecordReader&)>& take);

 private:
  struct Node {
    std::vector<Entry> entries;
    /// Empty in a leaf, and otherwise one more than the entries.
    std::vector<std::uint32_t> children;
  };

  std::optional<Entry> find_entry(std::uint32_t id);
  const Node& node_at(std::uint32_t address);
  [[nodiscard]] Node parse_node(std::string bytes, std::uint32_t address) const;
  /// Calls `take` with the index and the bytes of each of these chains that is whole.
  void read_chains(const std::vector<Entry>& chains, const std::function<void(std::size_t, std::string)>& take);
  std::string read_chain(std::uint32_t address, std::size_t size, const std::string& place);

  std::shared_ptr<ByteSource> source_;
  std::uint32_t block_size_ = 0;
  std::uint32_t root_ = 0;
  std::map<std::uint32_t, Node> nodes_;
};

}  // namespace footfall::dat
