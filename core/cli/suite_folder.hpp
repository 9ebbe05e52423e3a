#pragma once

#include <cstdint>
#include <filesystem>

#include "hunt/suite.hpp"

// The folder of a suite: its fixtures, their lines in provenance.txt, and a list of the features that each goes
// through, by which a port is scored where the game's files are not to be had. Suites of several landblocks may share
// it.

namespace footfall::cli {

/// Puts the suite in place of the landblock's earlier one. Throws an InputError if a user's file or edit would be lost.
void write_suite(const std::filesystem::path& folder, LandblockId landblock, const Suite& suite);

/// What the list beside a suite's scenario says of it, as features_used would. No features if the list does not have
/// the scenario with this golden.
FeatureUse listed_features(const std::filesystem::path& scenario, const Trace& golden, std::int64_t tick);

}  // namespace footfall::cli
