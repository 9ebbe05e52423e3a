#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// Takes DAT files apart and writes them again, sharing no code with the reader. The benchmark uses it too.

namespace footfall::test {

inline std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    word |= std::uint32_t{static_cast<unsigned char>(bytes.at(offset + i))} << (8 * i);
  }
  return word;
}

/// Little-endian fields, one after another.
struct Fields {
  std::string bytes;

  Fields& integer(std::uint32_t value, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) {
      bytes += static_cast<char>(value >> (8 * i));
    }
    return *this;
  }
  Fields& u8(std::uint32_t value) { return integer(value, 1); }
  Fields& u16(std::uint32_t value) { return integer(value, 2); }
  Fields& u32(std::uint32_t value) { return integer(value, 4); }
  Fields& floats(std::initializer_list<float> values) {
    for (const float value : values) {
      u32(std::bit_cast<std::uint32_t>(value));
    }
    return *this;
  }
  Fields& zeros(std::size_t count) {
    bytes.append(count, '\0');
    return *this;
  }
};

inline void set_word(std::string& bytes, std::size_t offset, std::uint32_t value) {
  bytes.replace(offset, 4, Fields().u32(value).bytes);
}

class DatImage {
 public:
  static constexpr std::size_t kBlockSizeAt = 0x144;
  static constexpr std::size_t kFileSizeAt = 0x148;
  static constexpr std::size_t kRootAt = 0x160;
  using Put = std::function<void(std::uint32_t address, std::string_view bytes)>;

  explicit DatImage(std::string_view file) : header_(file.substr(0, 0x190)), block_size_(word_at(file, kBlockSizeAt)) {
    read_node(file, word_at(file, kRootAt));
  }

  std::map<std::uint32_t, std::string> records;
  /// Ids and sizes of records that get blocks and directory entries, but whose bytes are never written.
  std::map<std::uint32_t, std::uint32_t> fillers;

  /// Gives the file's size. Chains run backwards through the file, so that no reader can take them as contiguous.
  std::uint32_t write(const Put& put) {
    put_ = put;
    end_ = 0x400;
    std::map<std::uint32_t, std::string> entries;
    for (const auto& [id, bytes] : records) {
      entries[id] = entry(id, write_chain(bytes), bytes.size());
    }
    for (const auto& [id, size] : fillers) {
      entries.emplace(id, entry(id, end_, size));
      end_ += blocks_for(size) * block_size_;
    }
    std::vector<std::string> sorted;
    sorted.reserve(entries.size());
    for (auto& [id, bytes] : entries) {
      sorted.push_back(std::move(bytes));
    }
    set_word(header_, kRootAt, write_node(sorted, 0, sorted.size()));
    set_word(header_, kFileSizeAt, end_);
    put(0, header_);
    return end_;
  }

  std::string bytes() {
    std::string file;
    write([&](std::uint32_t address, std::string_view part) {
      file.resize(std::max<std::size_t>(file.size(), address + part.size()));
      file.replace(address, part.size(), part);
    });
    return file;
  }

 private:
  static constexpr std::size_t kNodeBytes = 1716;
  static constexpr std::size_t kNodeEntries = 61;

  static std::string entry(std::uint32_t id, std::uint32_t address, std::size_t size) {
    return Fields().u32(0).u32(id).u32(address).u32(static_cast<std::uint32_t>(size)).zeros(8).bytes;
  }

  [[nodiscard]] std::uint32_t blocks_for(std::size_t size) const {
    return static_cast<std::uint32_t>((size + block_size_ - 5) / (block_size_ - 4));
  }

  [[nodiscard]] std::string read_chain(std::string_view file, std::uint32_t address, std::size_t size) const {
    std::string chain;
    for (; chain.size() < size; address = word_at(file, address)) {
      chain += file.substr(address + 4, block_size_ - 4);
    }
    return chain.substr(0, size);
  }

  void read_node(std::string_view file, std::uint32_t address) {
    const std::string node = read_chain(file, address, kNodeBytes);
    const std::size_t count = word_at(node, 248);
    for (std::size_t at = 252; at < 252 + 24 * count; at += 24) {
      records[word_at(node, at + 4)] = read_chain(file, word_at(node, at + 8), word_at(node, at + 12));
    }
    for (std::size_t i = 0; word_at(node, 0) != 0 && i <= count; ++i) {
      read_node(file, word_at(node, 4 * i));
    }
  }

  std::uint32_t write_chain(const std::string& chain) {
    std::uint32_t next = 0;
    for (std::size_t i = blocks_for(chain.size()); i-- > 0; end_ += block_size_) {
      std::string block = Fields().u32(next).bytes + chain.substr(i * (block_size_ - 4), block_size_ - 4);
      block.resize(block_size_);
      put_(end_, block);
      next = end_;
    }
    return next;
  }

  /// Inner nodes have 32 children, which gives a file of real size the real one's four levels.
  std::uint32_t write_node(const std::vector<std::string>& entries, std::size_t first, std::size_t count) {
    const std::size_t children = count <= kNodeEntries ? 0 : std::min<std::size_t>(32, count / 31);
    Fields links;
    std::string own;
    for (std::size_t i = 0; i < children; ++i) {
      const std::size_t start = first + (count + 1) * i / children;
      const std::size_t end = first + (count + 1) * (i + 1) / children - 1;
      links.u32(write_node(entries, start, end - start));
      own += i + 1 < children ? entries[end] : "";
    }
    for (std::size_t i = 0; children == 0 && i < count; ++i) {
      own += entries[first + i];
    }
    std::string node =
        links.zeros(248 - links.bytes.size()).u32(static_cast<std::uint32_t>(own.size() / 24)).bytes + own;
    node.resize(kNodeBytes);
    return write_chain(node);
  }

  std::string header_;
  std::uint32_t block_size_;
  Put put_;
  std::uint32_t end_ = 0;
};

}  // namespace footfall::test
