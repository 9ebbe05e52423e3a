#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace footfall {

/// A file that is read in slices, since the game's are too large to hold. The host supplies it.
class ByteSource {
 public:
  ByteSource(std::string name, std::uint64_t size) : name_(std::move(name)), size_(size) {}
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// Its path or name, for messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

  /// The range must lie within the file. Throws an InputError if the host cannot read it.
  void read(std::uint64_t offset, std::span<char> into) {
    bytes_read_ += into.size();
    fetch(offset, into);
  }

 private:
  virtual void fetch(std::uint64_t offset, std::span<char> into) = 0;

  std::string name_;
  std::uint64_t size_;
  std::uint64_t bytes_read_ = 0;
};

class MemorySource : public ByteSource {
 public:
  MemorySource(std::string name, std::string bytes)
      : ByteSource(std::move(name), bytes.size()), bytes_(std::move(bytes)) {}

 private:
  void fetch(std::uint64_t offset, std::span<char> into) override {
    std::copy_n(bytes_.data() + offset, into.size(), into.data());
  }

  std::string bytes_;
};

}  // namespace footfall
