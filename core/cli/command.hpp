#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace footfall::cli {

enum class Exit : std::uint8_t { success = 0, difference = 1, bad_input = 2 };

/// Declares one command's arguments. Only main.cpp sees the argument parser, which takes seconds to compile.
/// Each `name` is a positional in capitals or a `--flag`; each `value` must outlive the parse.
class Arguments {
 public:
  explicit Arguments(CLI::App& app) : app_(&app) {}

  void required(const std::string& name, std::string& value, const std::string& help);
  void required(const std::string& name, std::vector<std::string>& value, const std::string& help);
  void optional(const std::string& name, std::string& value, const std::string& help);
  void optional(const std::string& name, std::vector<std::string>& value, const std::string& help);
  void optional(const std::string& name, std::int64_t& value, const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);
  /// Text for the end of the command's help.
  void footer(const std::string& text);

 private:
  CLI::App* app_;
};

/// What to do once the arguments are in. An InputError that it throws is printed, and gives Exit::bad_input.
using Action = std::function<Exit()>;

/// `NAME_command.cpp` defines `Command NAME_command()`, and the build lists it for main.
struct Command {
  std::string name;
  std::string summary;
  Action (*declare)(Arguments&);
};

}  // namespace footfall::cli
