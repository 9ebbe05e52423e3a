// host.hpp under Node. Each function passes its work to wasm/npm/host.ts.

#include <emscripten/val.h>

#include "host.hpp"
#include "input_error.hpp"
#include "input_limits.hpp"

namespace footfall::cli {
namespace {

using emscripten::val;

val host() { return val::module_property("host"); }

/// A string would be decoded as UTF-8 on the way. The view lasts until memory next grows.
val view_of(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

}  // namespace

std::string deflate_raw(std::string_view bytes) { return host().call<std::string>("deflateRaw", view_of(bytes)); }

Inflated inflate_raw(std::string_view deflated, std::size_t most_bytes) {
  const val result = host().call<val>("inflateRaw", view_of(deflated), most_bytes);
  if (result.isString()) {
    return {result.as<std::string>() == "too large" ? Inflated::Status::too_large : Inflated::Status::broken};
  }
  return {Inflated::Status::ok, result.as<std::string>()};
}

ProcessResult run_process(const std::string& command_line, int seconds) {
  const val result = host().call<val>("runProcess", command_line, seconds, limits::kFileBytes);
  if (result.isString()) {
    throw InputError("", "", "cannot start a process: " + result.as<std::string>());
  }
  return {.status = result["status"].as<int>(),
          .timed_out = result["timedOut"].as<bool>(),
          .out = result["out"].as<std::string>(),
          .err = result["err"].as<std::string>()};
}

std::string shell_word(std::string_view text) { return host().call<std::string>("shellWord", std::string(text)); }

std::string write_new_file(const std::filesystem::path& path, std::string_view bytes) {
  return host().call<std::string>("writeNewFile", path.string(), view_of(bytes));
}

std::string machine_name() { return host().call<std::string>("machineName"); }

std::int64_t process_id() { return host().call<int>("processId"); }

bool is_running(std::int64_t process) { return host().call<bool>("isRunning", static_cast<double>(process)); }

std::size_t thread_count() { return 1; }

bool errors_go_to_terminal() { return host().call<bool>("errorsGoToTerminal"); }

}  // namespace footfall::cli
