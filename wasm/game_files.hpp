#pragma once

#include "convert.hpp"
#include "dat/game_data.hpp"

// Files that are read in slices from the user's own disk.

namespace footfall::wasm {

/// It gives nothing if it fails.
using ReadSlice = std::function<std::optional<Bytes>(std::uint64_t offset, std::size_t size)>;
using FileValue = Object<Field<"name", std::string>, Field<"size", std::uint64_t>, Field<"read", ReadSlice>>;

class SlicedFile : public ByteSource {
 public:
  explicit SlicedFile(const FileValue& file) : ByteSource(file["name"_k], file["size"_k]), read_(file["read"_k]) {}

 private:
  void fetch(std::uint64_t offset, std::span<char> into) override {
    const std::string bytes = maybe(read_(offset, into.size()), bytes_of).value_or("");
    if (bytes.size() != into.size()) {
      throw InputError(name(), "", "it can no longer be read. If it has changed or moved, open it again");
    }
    std::copy(bytes.begin(), bytes.end(), into.begin());
  }

  ReadSlice read_;
};

struct GameFiles {
  static constexpr const char* kClassName = "GameFiles";

  std::shared_ptr<GameData> data;
};

}  // namespace footfall::wasm
