#pragma once

#include <optional>
#include <vector>

#include "follow.hpp"

namespace footfall {

/// The rules that come nearest to a recording, by distance and cells.
struct Fit {
  /// The rules that the search began from, with as few changes as will do. They are unchanged if none helps.
  Rules rules;
  /// The preset that the changes were taken from, if no smaller change fits.
  std::optional<Preset> preset;
  /// Other changes, as few, that fit too. This recording cannot tell them apart.
  std::vector<Rules> rivals;
  /// The recording followed under the first rules, and under the fitted ones. The misses of the second are left over.
  Following before;
  Following after;
};

/// The rules with one switch changed, of those from the table's row `first` on.
std::vector<Rules> with_one_switch(const Rules& rules, std::size_t first = 0);
/// Each preset that is not these very rules.
std::vector<Rules> other_presets(const Rules& rules);

/// Tries no change, then one switch, two switches, one constant, and another preset alone or with one switch, all from
/// the rule table. If none of them fits the whole recording, it makes changes that each cure a part of it.
Fit fit_rules(const Course& course, const Rules& from);

}  // namespace footfall
