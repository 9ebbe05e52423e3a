#include "console.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "build_world.hpp"
#include "input_error.hpp"
#include "rules_text.hpp"
#include "short_tick.hpp"
#include "text.hpp"
#include "traits.hpp"

namespace footfall::cli {
namespace {

[[noreturn]] void fail_to_write() { throw InputError("standard output", "", std::strerror(errno)); }

std::string help_line(std::string usage, std::string_view summary) {
  constexpr std::size_t kColumn = 40;
  usage.resize(std::max(kColumn, usage.size() + 2), ' ');
  return "  " + usage + std::string(summary) + '\n';
}

}  // namespace

void print(std::string_view text) {
  const std::string shown = printable(text, "\n\t");
  if (std::fwrite(shown.data(), 1, shown.size(), stdout) != shown.size()) {
    fail_to_write();
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) {
    fail_to_write();
  }
}

void note(std::string_view text) {
  std::fflush(stdout);
  const std::string line = "footfall: " + printable(text) + '\n';
  std::fwrite(line.data(), 1, line.size(), stderr);
}

void note_each(const std::vector<ImportNote>& notes) {
  for (const ImportNote& each : notes) {
    note(std::string(note_kind_name(each.kind)) + ": " + each.text);
  }
}

void warn_of_unsound_world(const WorldDescription& world, const std::string& file) {
  const std::string prefix = "warning: " + file + ": ";
  for (const std::string& warning : world_warnings(world)) {
    note(prefix + warning);
  }
}

void warn_of_short_tick(float dt, const Rules& rules) {
  if (const std::optional<std::string> warning = short_tick_warning(dt, rules)) {
    note("warning: " + *warning);
  }
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void require_range(const std::string& flag, std::int64_t value, std::int64_t least, std::int64_t most,
                   const std::string& unit) {
  if (value < least || value > most) {
    throw InputError("", flag, "must be from " + std::to_string(least) + " to " + std::to_string(most) + unit);
  }
}

Rules rules_argument(const std::string& flag, const std::string& text) {
  try {
    return parse_rules(text);
  } catch (const InputError& error) {
    throw InputError("", flag, error.cause());
  }
}

std::optional<Rules> rules_if_given(const std::string& flag, const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(rules_argument(flag, text));
}

Side side_argument(const std::string& flag, const std::string& text, const Scenario& scenario) {
  Side side;
  try {
    side = parse_side(text);
    validate_mover(as_played(scenario, side).mover, "");
  } catch (const InputError& error) {
    std::string cause = (error.place().empty() ? "" : error.place() + ": ") + error.cause();
    if (cause.starts_with("unknown rule")) {
      for (const TraitInfo& info : trait_table()) {
        cause.append(&info == trait_table().data() ? "; the traits are " : ", ").append(info.name);
      }
    }
    throw InputError("", flag, cause);
  }
  for (const TraitInfo& info : trait_table()) {
    if (side.traits.contains(std::string(info.name)) && !scenario.heeds(info.scope)) {
      throw InputError("", flag,
                       std::string(info.name) + " belongs to a character, and this scenario is not driven by keys");
    }
  }
  return side;
}

std::string side_help() {
  std::string text =
      rules_help() + "Traits, which change the scenario's character or mover: retail,run=300,burden=1.4\n";
  for (const TraitInfo& info : trait_table()) {
    text += help_line(std::string(info.name) + (info.form == kFlagForm ? "=true|false" : "=VALUE"), info.summary);
  }
  return text;
}

std::string rules_help() {
  std::string text = "RULES is a preset, then any changes: ace,away_from_plane=project,gravity=-12\n\nPresets:\n";
  for (const PresetInfo& info : preset_table()) {
    text += help_line(std::string(info.name), info.summary);
  }
  text += "Switches:\n";
  for (const SwitchInfo& info : switch_table()) {
    std::string values;
    for (const SwitchValue& value : info.values()) {
      values.append(values.empty() ? "=" : "|").append(value.name);
    }
    text += help_line(std::string(info.name) + values, info.summary);
  }
  text += "Constants:\n";
  for (const ConstantInfo& info : constant_table()) {
    const std::string range = " (" + number_text(info.range.least) + " to " + number_text(info.range.most) + ')';
    text += help_line(std::string(info.name) + '=' + number_text(info.usual) + range, info.summary);
  }
  return text;
}

}  // namespace footfall::cli
