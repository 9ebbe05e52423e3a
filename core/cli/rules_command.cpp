#include "command.hpp"
#include "console.hpp"
#include "rule_table.hpp"
#include "rule_table_json.hpp"
#include "text.hpp"

namespace footfall::cli {
namespace {

std::string code(std::string_view text) { return '`' + std::string(text) + '`'; }

std::string table_row(const std::vector<std::string>& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) {
    row.append(" ").append(cell).append(" |");
  }
  return row + '\n';
}

std::string table_head(const std::string& title, const std::vector<std::string>& columns) {
  return "\n## " + title + "\n\n" + table_row(columns) + table_row(std::vector<std::string>(columns.size(), "---"));
}

std::string switch_row(const SwitchInfo& info) {
  std::string values;
  for (const SwitchValue& value : info.values()) {
    values.append("<br>").append(code(value.name)).append(": ").append(value.meaning);
  }
  std::vector<std::string> cells{code(info.name), "**" + std::string(info.summary) + "**" + values};
  for (const PresetInfo& preset : preset_table()) {
    cells.push_back(code(info.value_in(preset.preset)));
  }
  cells.push_back(code(info.retail_function) + ' ' + std::string(info.retail_address));
  cells.push_back(code(info.witness));
  return table_row(cells);
}

/// docs/rule-table.md.
std::string rules_markdown() {
  std::string text =
      "# Rule table\n\nPrinted by `footfall rules --markdown` from `core/sweep/rule_table.cpp`. "
      "[Rules](rules.md) says how to use them.\n";
  text += table_head("Presets", {"Preset", "What it is", "Checked against"});
  for (const PresetInfo& info : preset_table()) {
    text += table_row({code(info.name), std::string(info.summary), std::string(info.checked_against)});
  }
  text += table_head("Switches",
                     {"Switch", "Meaning", "`ace`", "`retail`", "`legacy`", "`client`", "Retail function", "Witness"});
  for (const SwitchInfo& info : switch_table()) {
    text += switch_row(info);
  }
  text += table_head("Constants", {"Constant", "Meaning", "Default", "Range"});
  for (const ConstantInfo& info : constant_table()) {
    const std::string unit = info.unit.empty() ? "" : ' ' + std::string(info.unit);
    text += table_row({code(info.name), std::string(info.summary), number_text(info.usual) + unit,
                       number_text(info.range.least) + " to " + number_text(info.range.most)});
  }
  return text;
}

struct Options {
  bool json = false;
  bool markdown = false;
};

Exit list_rules(const Options& options) {
  if (options.json) {
    print(write_rule_table());
  } else {
    print(options.markdown ? rules_markdown() : rules_help());
  }
  return Exit::success;
}

}  // namespace

void rules_command(Arguments& arguments) {
  auto& options = arguments.command<Options>("rules", "List the presets, switches and constants", list_rules);
  arguments.flag("--json", options.json, "Print the table as JSON");
  arguments.flag("--markdown", options.markdown, "Print the table as Markdown");
}

}  // namespace footfall::cli
