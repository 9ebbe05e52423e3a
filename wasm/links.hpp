#pragma once

#include <vector>

#include "convert.hpp"
#include "link.hpp"

namespace footfall::wasm {

/// `{log?, capture?}`, each as a link's payload has it.
val rows_value(const std::vector<ClientRows>& files);
std::vector<ClientRows> rows_from(const val& files);

}  // namespace footfall::wasm
