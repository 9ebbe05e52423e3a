#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace footfall::cli {

enum class Exit : std::uint8_t { success = 0, difference = 1, bad_input = 2 };

/// Declares the commands and their arguments. Only main.cpp sees the argument parser, which takes seconds to compile.
/// `NAME_command.cpp` defines `void NAME_command(Arguments&)`, and the build lists it for main.
class Arguments {
 public:
  explicit Arguments(CLI::App& program) : program_(&program) {}

  /// Begins a command, and gives the options that `act` is called with once the arguments are in. An InputError that
  /// `act` throws is printed, and gives Exit::bad_input.
  template <class Options>
  Options& command(const std::string& name, const std::string& summary,
                   const std::function<Exit(const Options&)>& act) {
    const auto options = std::make_shared<Options>();
    begin_command(name, summary, [options, act] { return act(*options); });
    return *options;
  }

  /// These add to the latest command. Each `name` is a positional in capitals or a `--flag`; each `value` must outlive
  /// the parse.
  void required(const std::string& name, std::string& value, const std::string& help);
  void required(const std::string& name, std::vector<std::string>& value, const std::string& help);
  void optional(const std::string& name, std::string& value, const std::string& help);
  void optional(const std::string& name, std::vector<std::string>& value, const std::string& help);
  void optional(const std::string& name, std::int64_t& value, const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);
  /// Text for the end of the command's help.
  void footer(const std::string& text);

  /// Runs the command of this name.
  [[nodiscard]] Exit run(const std::string& name) const { return actions_.at(name)(); }

 private:
  void begin_command(const std::string& name, const std::string& summary, std::function<Exit()> action);

  CLI::App* program_;
  CLI::App* command_ = nullptr;
  std::map<std::string, std::function<Exit()>> actions_;
};

}  // namespace footfall::cli
