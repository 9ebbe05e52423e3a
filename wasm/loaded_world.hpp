#pragma once

#include <memory>

#include "side.hpp"

namespace footfall::wasm {

/// A world that has been read once, and is built once for each set of BuildRules that asks for it.
class LoadedWorld {
 public:
  static constexpr const char* kClassName = "LoadedWorld";

  explicit LoadedWorld(WorldDescription description);

  [[nodiscard]] const std::shared_ptr<const WorldDescription>& description() const { return description_; }
  [[nodiscard]] Worlds& builds() const { return *builds_; }

 private:
  std::shared_ptr<const WorldDescription> description_;
  std::shared_ptr<Worlds> builds_;
};

}  // namespace footfall::wasm
