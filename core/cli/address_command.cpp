#include <filesystem>
#include <string>

#include "console.hpp"
#include "files.hpp"
#include "link_address.hpp"
#include "links.hpp"

namespace footfall::cli {
namespace {

struct Options {
  std::string address;
  bool forget = false;
};

Exit set_address(const Options& options) {
  const std::filesystem::path file = address_file();
  if (options.forget && !options.address.empty()) {
    throw InputError("", "--forget", "give either an address or --forget, not both");
  }
  if (options.forget) {
    std::filesystem::remove(file);
  } else if (!options.address.empty()) {
    const std::string address = public_address(options.address);
    if (file.empty()) {
      throw InputError("", "", "you have no folder for settings, so set FOOTFALL_BASE_URL instead");
    }
    write_file(file, address + "\n");
    if (page_address() != address) {
      note("warning: the address is kept, but FOOTFALL_BASE_URL is set and comes first");
    }
  }
  print(page_address() + "\n");
  return Exit::success;
}

}  // namespace

void address_command(Arguments& arguments) {
  auto& options = arguments.command<Options>("address", "Set or print the address that links point at", set_address);
  arguments.optional("URL", options.address, "A public copy of the playground. Without it, nothing is changed");
  arguments.flag("--forget", options.forget, "Go back to " + std::string(kUsualAddress));
}

}  // namespace footfall::cli
