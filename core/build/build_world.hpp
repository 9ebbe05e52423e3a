#pragma once

#include <memory>
#include <string>
#include <vector>

#include "description.hpp"
#include "rules.hpp"
#include "world.hpp"

namespace footfall {

/// Throws an InputError, with a JSON path as its place and no file, unless the description is a valid world.
void validate_world(const WorldDescription& description);

/// What is unsound in a valid world, each as "place: cause".
std::vector<std::string> world_warnings(const WorldDescription& description);

/// Validates the description, links its cells and registers its objects.
std::shared_ptr<const World> build_world(const WorldDescription& description, BuildRules rules);
/// The same for `arithmetic=single`.
std::shared_ptr<const World> build_world(const WorldDescription& description, Registration registration);

/// The same world, in which a tick skips no test and reuses no answer. It is slower, and must give the same bits.
std::shared_ptr<const World> build_world_without_short_cuts(const WorldDescription& description, BuildRules rules);

}  // namespace footfall
