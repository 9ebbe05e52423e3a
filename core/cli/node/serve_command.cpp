#include <emscripten/val.h>

#include <memory>

#include "command.hpp"
#include "input_error.hpp"

namespace footfall::cli {
namespace {

/// The port of `npm start`, which links point at by default.
constexpr std::int64_t kUsualPort = 5173;
constexpr std::int64_t kLastPort = 65535;

Action declare(Arguments& arguments) {
  auto port = std::make_shared<std::int64_t>(kUsualPort);
  arguments.optional("--port", *port, "The port on this machine: 5173 unless given, and 0 for any that is free");
  return [port] {
    if (*port < 0 || *port > kLastPort) {
      throw InputError("", "--port", "must be from 0 to " + std::to_string(kLastPort));
    }
    // The server is Node's, and outlives this program.
    emscripten::val::module_property("host").call<void>("serve", static_cast<int>(*port));
    return Exit::success;
  };
}

}  // namespace

Command serve_command() { return {"serve", "Serve the playground on this machine", declare}; }

}  // namespace footfall::cli
