#pragma once

#include <string>
#include <string_view>

#include "gallery.hpp"
#include "side.hpp"

// A scenario that began in the gallery keeps the entry's question as its name through every edit, since links are
// written against the entry. What is shown as its title is decided here.

namespace footfall {

bool is_gallery_question(std::string_view title);

/// The entry, of any version, whose scenario and sides these are, in either order.
const GalleryEntry* entry_shown(const Scenario& scenario, const Runs& runs);

/// The scenario's name, unless that is a gallery question about another scenario or other sides. It is then a
/// description, such as "Running uphill on a 45° slope".
std::string true_title(const Scenario& scenario, const Runs& runs);
/// The scenario with that title as its name.
Scenario truly_titled(Scenario scenario, const Runs& runs);

}  // namespace footfall
