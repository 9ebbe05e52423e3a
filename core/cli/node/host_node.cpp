// host.hpp under Node. Each function passes its work to wasm/npm/host.ts.

#include <emscripten/val.h>

#include <memory>

#include "host.hpp"

namespace footfall::cli {
namespace {

using emscripten::val;

val host() { return val::module_property("host"); }

/// A string would be decoded as UTF-8 on the way. The view lasts until memory next grows.
val view_of(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

class Shell final : public Process {
 public:
  explicit Shell(const std::string& command_line) : shell_(host().call<val>("startShell", command_line)) {}
  ~Shell() override { shell_.call<void>("close"); }

  void send(std::string_view bytes) override { shell_.call<void>("send", view_of(bytes)); }
  void end_input() override { shell_.call<void>("endInput"); }

  bool listen(ProcessResult& heard, int milliseconds) override {
    const val news = shell_.call<val>("listen", milliseconds);
    heard.out += news["out"].as<std::string>();
    heard.err += news["err"].as<std::string>();
    if (news["status"].isUndefined()) {
      return false;
    }
    heard.status = news["status"].as<int>();
    return true;
  }

 private:
  val shell_;
};

}  // namespace

std::string deflate_raw(std::string_view bytes) { return host().call<std::string>("deflateRaw", view_of(bytes)); }

Inflated inflate_raw(std::string_view deflated, std::size_t most_bytes) {
  const val result = host().call<val>("inflateRaw", view_of(deflated), most_bytes);
  if (result.isString()) {
    return {result.as<std::string>() == "too large" ? Inflated::Status::too_large : Inflated::Status::broken};
  }
  return {Inflated::Status::ok, result.as<std::string>()};
}

std::unique_ptr<Process> start_process(const std::string& command_line) {
  return std::make_unique<Shell>(command_line);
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
