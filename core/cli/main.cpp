#include <CLI/CLI.hpp>
#include <cstdio>
#include <iostream>
#include <sstream>

#include "command.hpp"
#include "console.hpp"
#include "text.hpp"

namespace footfall::cli {

/// Written by the build, from the names of the command files.
void declare_commands(Arguments& arguments);

void Arguments::begin_command(const std::string& name, const std::string& summary, std::function<Exit()> action) {
  command_ = program_->add_subcommand(name, summary)->footer("");
  actions_[name] = std::move(action);
}

void Arguments::required(const std::string& name, std::string& value, const std::string& help) {
  command_->add_option(name, value, help)->required();
}

void Arguments::required(const std::string& name, std::vector<std::string>& value, const std::string& help) {
  command_->add_option(name, value, help)->required();
}

void Arguments::optional(const std::string& name, std::string& value, const std::string& help) {
  command_->add_option(name, value, help);
}

void Arguments::optional(const std::string& name, std::vector<std::string>& value, const std::string& help) {
  command_->add_option(name, value, help);
}

void Arguments::optional(const std::string& name, std::int64_t& value, const std::string& help) {
  command_->add_option(name, value, help);
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
  command_->add_flag(name, value, help);
}

void Arguments::footer(const std::string& text) { command_->footer(text); }

namespace {

Exit dispatch(int argc, char** argv) {
  CLI::App app("The movement physics of Asheron's Call, to the bit.", "footfall");
  app.set_version_flag("--version", FOOTFALL_VERSION);
  app.footer("Exit status is 0 for success, 1 for a difference and 2 for bad input.\n\n" + rules_help());
  app.require_subcommand(0, 1);
  Arguments arguments(app);
  declare_commands(arguments);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    std::ostringstream complaint;
    const int status = app.exit(error, std::cout, complaint);
    std::fputs(printable(complaint.str(), "\n").c_str(), stderr);
    return status == 0 ? Exit::success : Exit::bad_input;
  }
  if (app.get_subcommands().empty()) {
    std::fputs(app.help().c_str(), stderr);
    return Exit::bad_input;
  }
  const Exit status = arguments.run(app.get_subcommands().front()->get_name());
  flush_output();
  return status;
}

}  // namespace
}  // namespace footfall::cli

int main(int argc, char** argv) {
  using footfall::cli::Exit;
  try {
    return static_cast<int>(footfall::cli::dispatch(argc, argv));
  } catch (const std::bad_alloc&) {
    footfall::cli::note("the input needs more memory than there is");
  } catch (const std::exception& error) {
    footfall::cli::note(error.what());
  }
  return static_cast<int>(Exit::bad_input);
}
