#include "archive.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "cell_id.hpp"
#include "dat_limits.hpp"
#include "input_error.hpp"

namespace footfall::dat {
namespace {

constexpr std::size_t kMagicOffset = 0x140;
constexpr std::uint32_t kMagic = 0x5442;
/// The subset by which client_highres.dat differs from the portal file.
constexpr std::uint32_t kHighResSubset = 0x69466948;
constexpr std::uint32_t kCellVersion = 22;
constexpr std::uint32_t kPortalVersion = 110;
constexpr std::uint32_t kLinkBytes = 4;
constexpr std::uint32_t kLeastBlock = 16;
constexpr std::uint32_t kMostBlock = 1U << 20U;
constexpr std::size_t kNodeBytes = 1716;
constexpr std::size_t kNodeEntries = 61;
/// What the game's debug heap leaves in memory that was never written.
constexpr std::uint32_t kUnwritten = 0xCDCDCDCD;

struct Header {
  std::uint32_t magic = 0;
  std::uint32_t block_size = 0;
  std::uint32_t file_size = 0;
  ArchiveKind kind = ArchiveKind::other;
  std::uint32_t root = 0;
  std::uint32_t version = 0;
};

Header parse_header(std::string_view head) {
  RecordReader in(std::string(head), "", "");
  in.skip(kMagicOffset);
  Header header{.magic = in.u32(), .block_size = in.u32(), .file_size = in.u32()};
  const std::uint32_t kind = in.u32();
  const std::uint32_t subset = in.u32();
  if (kind == 2) {
    header.kind = ArchiveKind::cell;
  } else if (kind == 1 && subset != kHighResSubset) {
    header.kind = ArchiveKind::portal;
  }
  in.skip(12);  // The free list.
  header.root = in.u32();
  in.skip(16);  // Cache bookkeeping.
  header.version = in.u32();
  return header;
}

std::string head_of(ByteSource& source) {
  std::string head(static_cast<std::size_t>(std::min<std::uint64_t>(source.size(), kHeaderBytes)), '\0');
  source.read(0, head);
  return head;
}

std::string kind_name(ArchiveKind kind) { return kind == ArchiveKind::cell ? "cell file" : "portal file"; }

Header checked_header(ByteSource& source, ArchiveKind wanted) {
  const auto refuse = [&](const std::string& cause) { throw InputError(source.name(), "header", cause); };
  const std::string size = std::to_string(source.size());
  if (source.size() < kHeaderBytes) {
    refuse(source.size() == 0 ? "the file is empty" : "the file is truncated: its " + size + " bytes hold no header");
  }
  const Header header = parse_header(head_of(source));
  if (header.magic != kMagic) {
    refuse("the magic number is " + hex_text(header.magic) + ", not " + hex_text(kMagic) +
           ": this is not a DAT file, or is of another version of the format");
  }
  if (header.kind == ArchiveKind::other) {
    refuse("this is a DAT file of another kind, such as the language or high-res file, not the " + kind_name(wanted));
  }
  if (header.kind != wanted) {
    refuse("this is the " + kind_name(header.kind) + ", not the " + kind_name(wanted) + ": are the two swapped?");
  }
  const std::uint32_t known = wanted == ArchiveKind::cell ? kCellVersion : kPortalVersion;
  if (header.version != known && header.version != 0) {  // A tool that writes a new file may leave it unset.
    refuse("the engine version is " + std::to_string(header.version) + ", and only version " + std::to_string(known) +
           " can be read");
  }
  if (source.size() < header.file_size) {
    refuse("the file is truncated: it has " + size + " of its " + std::to_string(header.file_size) + " bytes");
  }
  if (header.block_size < kLeastBlock || header.block_size > kMostBlock) {
    refuse("the block size, " + std::to_string(header.block_size) + ", is damaged");
  }
  return header;
}

}  // namespace

std::optional<ArchiveKind> archive_kind(std::string_view head) {
  if (head.size() < kHeaderBytes) {
    return std::nullopt;
  }
  const Header header = parse_header(head.substr(0, kHeaderBytes));
  return header.magic == kMagic ? std::optional(header.kind) : std::nullopt;
}

std::optional<ArchiveKind> archive_kind(ByteSource& source) { return archive_kind(head_of(source)); }

Archive::Archive(std::shared_ptr<ByteSource> source, ArchiveKind wanted) : source_(std::move(source)) {
  const Header header = checked_header(*source_, wanted);
  block_size_ = header.block_size;
  root_ = header.root;
  node_at(root_);
}

std::optional<RecordReader> Archive::find(std::uint32_t id) {
  const std::optional<Entry> entry = find_entry(id);
  if (!entry) {
    return std::nullopt;
  }
  const std::string place = "record " + hex_text(id);
  if (entry->compressed) {
    throw RecordError(source_->name(), place, "it is compressed, which this reader does not support");
  }
  RecordReader record(read_chain(entry->address, entry->size, place), source_->name(), place);
  if (const std::uint32_t stated = record.u32(); stated != id) {
    record.fail("it starts with the id " + hex_text(stated) + ": the directory is damaged");
  }
  return record;
}

RecordReader Archive::require(std::uint32_t id, const std::string& role) {
  std::optional<RecordReader> record = find(id);
  if (!record) {
    throw RecordError(source_->name(), "record " + hex_text(id), "the file lacks this record, which is " + role);
  }
  return std::move(*record);
}

std::optional<Archive::Entry> Archive::find_entry(std::uint32_t id) {
  std::uint32_t address = root_;
  for (std::size_t depth = 0; depth < limits::kDirectoryDepth; ++depth) {
    const Node& node = node_at(address);
    const auto entry =
        std::find_if(node.entries.begin(), node.entries.end(), [&](const Entry& each) { return each.id >= id; });
    if (entry != node.entries.end() && entry->id == id) {
      return *entry;
    }
    if (node.children.empty()) {
      return std::nullopt;
    }
    address = node.children[static_cast<std::size_t>(entry - node.entries.begin())];
  }
  throw InputError(source_->name(), "directory",
                   "the tree loops: it is more than " + std::to_string(limits::kDirectoryDepth) + " levels deep");
}

const Archive::Node& Archive::node_at(std::uint32_t address) {
  if (const auto known = nodes_.find(address); known != nodes_.end()) {
    return known->second;
  }
  const std::string place = "directory node at " + hex_text(address);
  RecordReader in(read_chain(address, kNodeBytes, place), source_->name(), place);
  Node node;
  node.children = in.items(kNodeEntries + 1, [&] { return in.u32(); });
  const std::uint32_t count = in.u32();
  if (count > kNodeEntries) {
    in.fail("it is damaged: it claims " + std::to_string(count) + " entries, and 61 fit");
  }
  const bool is_leaf = node.children[0] == 0 || node.children[0] == kUnwritten;
  node.children.resize(is_leaf ? 0 : count + 1);
  node.entries = in.items(count, [&] {
    const bool compressed = (in.u32() & 1U) != 0;
    const Entry entry{in.u32(), in.u32(), in.u32(), compressed};
    in.skip(8);  // When it was written.
    return entry;
  });
  return nodes_[address] = std::move(node);
}

std::string Archive::read_chain(std::uint32_t address, std::size_t size, const std::string& place) {
  const auto refuse = [&](const std::string& cause) { throw RecordError(source_->name(), place, cause); };
  if (size > limits::kRecordBytes) {
    throw InputError(source_->name(), place, "it claims " + std::to_string(size) + " bytes, past the limit of 16 MB");
  }
  std::string bytes;
  std::set<std::uint32_t> visited;
  while (bytes.size() < size) {
    std::string block(std::min<std::size_t>(block_size_, kLinkBytes + size - bytes.size()), '\0');
    if (address == 0) {
      refuse("its block chain ends early, after " + std::to_string(bytes.size()) + " of " + std::to_string(size) +
             " bytes");
    }
    if (std::uint64_t{address} + block.size() > source_->size()) {
      refuse("its block at " + hex_text(address) + " is past the end of the file, which is truncated or damaged");
    }
    if (!visited.insert(address).second) {
      refuse("its block chain loops back to " + hex_text(address));
    }
    source_->read(address, block);
    bytes.append(block, kLinkBytes);
    address = RecordReader(block.substr(0, kLinkBytes), "", "").u32();
  }
  return bytes;
}

}  // namespace footfall::dat
