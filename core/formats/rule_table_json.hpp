#pragma once

#include <string>

namespace footfall {

/// The whole rules table, for the page's controls, the schema and the docs: `{presets, switches, constants}`.
std::string write_rule_table();

}  // namespace footfall
