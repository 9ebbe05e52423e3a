#include "record_reader.hpp"

#include <algorithm>
#include <utility>

#include "input_error.hpp"

namespace footfall::dat {

RecordReader::RecordReader(std::string bytes, std::string file, std::string place)
    : bytes_(std::move(bytes)), file_(std::move(file)), place_(std::move(place)) {}

std::uint32_t RecordReader::packed() {
  const std::uint32_t first = u8();
  if (first < 0x80) {
    return first;
  }
  const std::uint32_t high = ((first & 0x3FU) << 8U) | u8();
  return first < 0xC0 ? high : (high << 16U) | u16();
}

void RecordReader::skip(std::uint64_t bytes) {
  require(bytes);
  at_ += static_cast<std::size_t>(bytes);
}

void RecordReader::align() { at_ = std::min((at_ + 3) / 4 * 4, bytes_.size()); }

void RecordReader::skip_text() {
  const std::uint16_t size = u16();
  skip(size == 0xFFFF ? u32() : size);
  align();
}

void RecordReader::fail(const std::string& cause) const {
  throw RecordError(file_, place_ + ", byte " + std::to_string(at_), cause);
}

void RecordReader::refuse(const std::string& cause) const {
  throw InputError(file_, place_ + ", byte " + std::to_string(at_), cause);
}

std::uint32_t RecordReader::unsigned_of(std::size_t bytes) {
  require(bytes);
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < bytes; ++i) {
    value |= std::uint32_t{static_cast<unsigned char>(bytes_[at_++])} << (8 * i);
  }
  return value;
}

void RecordReader::require(std::uint64_t bytes) const {
  if (bytes > bytes_.size() - at_) {
    fail("the record ends early, after " + std::to_string(bytes_.size()) +
         " bytes: it is damaged, or from another version of the game");
  }
}

}  // namespace footfall::dat
