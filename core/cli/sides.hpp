#pragma once

#include <string>

#include "command.hpp"
#include "link.hpp"

namespace footfall::cli {

/// `SCENARIO [--a SIDE] [--b SIDE] [--subject NAME] [--base-url URL]`, as `diff` and `link` take them.
struct SideOptions {
  std::string scenario;
  std::string a;
  std::string b;
  std::string subject;
};

void declare_sides(Arguments& arguments, SideOptions& options);

/// A link with its runs.
struct Compared {
  Link link;
  Runs runs;
};

/// Runs the sides that the options name; where they name none, a link's own or a file's rules. A file given no side at
/// all, whose golden this build does not reproduce, is compared with that golden.
Compared compare_sides(const SideOptions& options);

/// Says so if the link's author had other traces.
void warn_unless_reproduced(const Link& link, const Runs& runs);

}  // namespace footfall::cli
