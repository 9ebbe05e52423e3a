#include "archive.hpp"

#include <algorithm>
#include <iterator>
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
/// Blocks that are no further apart than this are read in one slice, of at most kLongestSlice.
constexpr std::uint64_t kSliceGap = 16U << 10U;
constexpr std::uint64_t kLongestSlice = 4U << 20U;
/// A slice has this much more at each end, since the blocks of one chain are often neighbours.
constexpr std::uint64_t kSliceMargin = 2U << 10U;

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

/// A node, and the ids that it may hold.
struct IdBranch {
  std::uint32_t address;
  std::int64_t least;
  std::int64_t most;
};

/// Child `k` holds the ids between the entries on each side of it.
IdBranch branch_below(const IdBranch& above, const std::vector<Archive::Entry>& entries, std::size_t k,
                      std::uint32_t address) {
  return {address, k == 0 ? above.least : std::int64_t{entries[k - 1].id} + 1,
          k == entries.size() ? above.most : std::int64_t{entries[k].id} - 1};
}

std::string node_place(std::uint32_t address) { return "directory node at " + hex_text(address); }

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
  return nodes_[address] = parse_node(read_chain(address, kNodeBytes, node_place(address)), address);
}

Archive::Node Archive::parse_node(std::string bytes, std::uint32_t address) const {
  RecordReader in(std::move(bytes), source_->name(), node_place(address));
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
  return node;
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

std::vector<Archive::Entry> Archive::list(const std::function<bool(std::uint32_t, std::uint32_t)>& wanted) {
  std::vector<Entry> found;
  std::set<std::uint32_t> visited;
  for (std::vector<IdBranch> level{{root_, 0, 0xFFFFFFFF}}; !level.empty();) {
    std::vector<Entry> chains;
    for (const IdBranch& branch : level) {
      if (!visited.insert(branch.address).second) {
        throw InputError(source_->name(), "directory", "the tree loops back to " + hex_text(branch.address));
      }
      chains.push_back({.address = branch.address, .size = kNodeBytes});
    }
    std::vector<std::optional<Node>> nodes(level.size());
    read_chains(chains,
                [&](std::size_t i, std::string bytes) { nodes[i] = parse_node(std::move(bytes), level[i].address); });
    std::vector<IdBranch> below;
    for (std::size_t i = 0; i < level.size(); ++i) {
      // Reading a broken chain alone throws the error that says what is wrong with it.
      const Node& node = nodes[i] ? *nodes[i] : node_at(level[i].address);
      std::copy_if(node.entries.begin(), node.entries.end(), std::back_inserter(found),
                   [&](const Entry& entry) { return wanted(entry.id, entry.id); });
      for (std::size_t k = 0; k < node.children.size(); ++k) {
        const IdBranch child = branch_below(level[i], node.entries, k, node.children[k]);
        if (child.least <= child.most &&
            wanted(static_cast<std::uint32_t>(child.least), static_cast<std::uint32_t>(child.most))) {
          below.push_back(child);
        }
      }
    }
    level = std::move(below);
  }
  std::ranges::stable_sort(found, {}, &Entry::id);
  found.erase(std::unique(found.begin(), found.end(), [](const Entry& a, const Entry& b) { return a.id == b.id; }),
              found.end());
  return found;
}

void Archive::read_each(const std::vector<Entry>& entries,
                        const std::function<void(std::uint32_t, RecordReader&)>& take) {
  read_chains(entries, [&](std::size_t i, std::string bytes) {
    try {
      RecordReader record(std::move(bytes), "", "");
      if (!entries[i].compressed && record.u32() == entries[i].id) {
        take(entries[i].id, record);
      }
    } catch (const RecordError&) {
      return;
    }
  });
}

void Archive::read_chains(const std::vector<Entry>& chains, const std::function<void(std::size_t, std::string)>& take) {
  struct Reading {
    std::size_t chain;
    std::uint64_t next;
    std::string bytes;
    /// A chain that comes back to a block loops.
    std::set<std::uint64_t> visited;
  };
  const auto end_of_block = [&](const Reading& one) {
    return one.next + std::min<std::size_t>(block_size_, kLinkBytes + chains[one.chain].size - one.bytes.size());
  };
  const auto is_broken = [&](const Reading& one) {
    return one.next == 0 || end_of_block(one) > source_->size() || chains[one.chain].size > limits::kRecordBytes ||
           one.visited.contains(one.next);
  };
  std::vector<Reading> open;
  open.reserve(chains.size());
  for (std::size_t i = 0; i < chains.size(); ++i) {
    open.push_back({i, chains[i].address});
  }
  // Each pass goes through the file once, and follows each chain for as long as it stays within one slice.
  for (std::string slice; !open.empty();) {
    std::erase_if(open, is_broken);
    std::ranges::sort(open, {}, &Reading::next);
    for (std::size_t first = 0, end = 0; first < open.size(); first = end) {
      const std::uint64_t from = open[first].next - std::min(open[first].next, kSliceMargin);
      for (end = first + 1; end < open.size() && open[end].next - open[end - 1].next <= kSliceGap &&
                            open[end].next - from < kLongestSlice;) {
        ++end;
      }
      const std::uint64_t to = std::min(source_->size(), open[end - 1].next + block_size_ + kSliceMargin);
      slice.resize(static_cast<std::size_t>(to - from));
      source_->read(from, slice);
      for (Reading& one : std::span(open).subspan(first, end - first)) {
        while (!is_broken(one) && one.next >= from && end_of_block(one) <= to) {
          const auto at = static_cast<std::size_t>(one.next - from);
          one.bytes.append(slice, at + kLinkBytes, static_cast<std::size_t>(end_of_block(one) - one.next) - kLinkBytes);
          one.visited.insert(one.next);
          one.next = RecordReader(slice.substr(at, kLinkBytes), "", "").u32();
          if (one.bytes.size() == chains[one.chain].size) {
            take(one.chain, std::move(one.bytes));
            one = {one.chain, 0};
          }
        }
      }
    }
  }
}

}  // namespace footfall::dat
