#pragma once

#include <string>

#include "command.hpp"
#include "link.hpp"

namespace footfall::cli {

struct PageOptions {
  /// Where to write the page, or empty for none.
  std::string html;
  /// The playground as one file.
  std::string page;
};

inline void declare_page(Arguments& arguments, PageOptions& options) {
  arguments.optional("--html", options.html, "Write one FILE that opens on this moment, offline");
  arguments.optional("--page", options.page,
                     "For --html: footfall.html, or any page saved from the playground. Default: FOOTFALL_PAGE");
}

/// Writes the playground with the link inside it, or a small player if there is no playground to copy. A place's
/// geometry goes in too. It replaces no file but an earlier page.
void save_page(Link link, const PageOptions& options);

}  // namespace footfall::cli
