#include <cstdint>
#include <filesystem>

#include "targets.hpp"

namespace {

const footfall::fuzz::Target* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
  const std::string program = std::filesystem::path(**argv).filename();
  for (const footfall::fuzz::Target& target : footfall::fuzz::targets()) {
    chosen = program == std::string(target.name) + "_fuzzer" ? &target : chosen;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static_cast<void>(chosen->run({data, data + size}));
  return 0;
}
