#pragma once

#include <optional>
#include <string>

#include "links.hpp"
#include "saved_page.hpp"

// What `cells` and `replay` share: they read a client's file or a link to one, and end their report with a link.

namespace footfall::cli {

struct RowOptions {
  /// A world file, or a link that holds the rows too.
  std::string world;
  std::string file;
  std::string rules;
  PageOptions page;
  bool json = false;
};

/// All but the argument that names the file.
inline void declare_row_flags(Arguments& arguments, RowOptions& options) {
  arguments.optional("--rules", options.rules, "A preset and any switches. Default: the link's, or retail");
  arguments.flag("--json", options.json, "Print JSON");
  declare_base_url(arguments);
  declare_page(arguments, options.page);
}

struct OpenedRows {
  ClientRows file;
  /// The link that they came from, or else one that holds only the world.
  Link given;
  /// For messages.
  std::string world_name;
  Rules rules;
};

OpenedRows open_rows(const RowOptions& options, ClientRows::Kind kind);

/// Prints a report, in text or JSON, with the link to its rows if there is one, and saves any page.
void print_with_link(std::string report, std::optional<Link> link, const OpenedRows& rows, const RowOptions& options);

}  // namespace footfall::cli
