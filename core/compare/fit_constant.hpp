#pragma once

#include <optional>

#include "follow.hpp"
#include "rule_table.hpp"

namespace footfall {

/// The value of a constant that best follows a recording through `miss`, one of those of `following`, with as few
/// digits as do as well. Nothing if no value does better than the one in `rules`.
std::optional<float> fit_constant(const Course& course, const Rules& rules, const ConstantInfo& info,
                                  const Following& following, const Miss& miss);

}  // namespace footfall
