#include "rule_table_json.hpp"

#include "json_writer.hpp"
#include "rule_table.hpp"

namespace footfall {
namespace {

void write_preset(JsonWriter& out, const PresetInfo& info) {
  out.line_break().begin_object().key("name").string(info.name).key("summary").string(info.summary);
  out.key("checked_against").string(info.checked_against).end_object();
}

void write_switch(JsonWriter& out, const SwitchInfo& info) {
  out.line_break().begin_object().key("name").string(info.name).key("summary").string(info.summary);
  out.key("values").array(info.values(), [&](const SwitchValue& value) {
    out.begin_object().key("name").string(value.name).key("meaning").string(value.meaning).end_object();
  });
  out.key("presets").begin_object();
  for (const PresetInfo& preset : preset_table()) {
    out.key(preset.name).string(info.value_in(preset.preset));
  }
  out.end_object().key("retail_function").string(info.retail_function);
  out.key("retail_address").string(info.retail_address).key("witness").string(info.witness).end_object();
}

void write_constant(JsonWriter& out, const ConstantInfo& info) {
  out.line_break().begin_object().key("name").string(info.name).key("summary").string(info.summary);
  out.key("unit").string(info.unit).key("default").number(info.usual);
  out.key("least").number(info.range.least).key("most").number(info.range.most).end_object();
}

}  // namespace

std::string write_rule_table() {
  JsonWriter out;
  out.begin_object().key("presets").array(preset_table(), [&](const auto& info) { write_preset(out, info); });
  out.key("switches").array(switch_table(), [&](const auto& info) { write_switch(out, info); });
  out.key("constants").array(constant_table(), [&](const auto& info) { write_constant(out, info); });
  return out.end_object().text() + '\n';
}

}  // namespace footfall
