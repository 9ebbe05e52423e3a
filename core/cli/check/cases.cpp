#include "check/cases.hpp"

#include <algorithm>
#include <charconv>
#include <deque>
#include <set>

#include "console.hpp"
#include "files.hpp"
#include "goldens.hpp"
#include "links.hpp"
#include "provenance.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

struct Listing {
  std::vector<std::string> scenarios;
  std::vector<std::string> goldens;
  /// The folders that have a provenance.txt.
  std::vector<fs::path> with_provenance;
  std::vector<fs::path> broken_links;
};

/// Symbolic links to folders are followed last, so that each folder is listed once, under its own name if it has one.
Listing list_folder(const fs::path& top) {
  Listing listing;
  std::set<fs::path> visited;
  for (std::deque<fs::path> folders{top}; !folders.empty();) {
    const fs::path folder = folders.front();
    folders.pop_front();
    if (!visited.insert(fs::weakly_canonical(folder)).second) {
      continue;
    }
    for (const fs::path& path : files_in(folder)) {
      std::error_code unanswered;
      if (fs::is_directory(path, unanswered)) {
        folders.insert(fs::is_symlink(path) ? folders.end() : folders.begin(), path);
      } else if (has_ending(path, kScenarioEnding)) {
        listing.scenarios.push_back(path.generic_string());
      } else if (has_ending(path, kGoldenEnding)) {
        listing.goldens.push_back(path.generic_string());
      } else if (has_ending(path, kProvenanceFile)) {
        listing.with_provenance.push_back(folder);
      } else if (fs::is_symlink(path, unanswered) && !is_there(path)) {
        listing.broken_links.push_back(path);
      }
    }
  }
  std::sort(listing.scenarios.begin(), listing.scenarios.end());
  std::sort(listing.goldens.begin(), listing.goldens.end());
  return listing;
}

/// How much speaks for `against` being the base's copy of `here`: a point for each name that both hold, three for
/// having the same name, and one for each step of the way `below` it that the base has too.
std::ptrdiff_t likeness(const fs::path& against, const fs::path& here, const fs::path& below) {
  const std::vector<fs::path> held = files_in(against);
  std::ptrdiff_t points =
      std::count_if(held.begin(), held.end(), [&](const fs::path& path) { return is_there(here / path.filename()); });
  points += fs::weakly_canonical(against).filename() == here.filename() ? 3 : 0;
  fs::path copy = against;
  for (const fs::path& step : below) {
    points += is_there(copy /= step) ? 1 : 0;
  }
  return points;
}

/// Where the base has, or would have, its copy of `folder`. `against` may be that copy, or the copy of any folder above
/// it, up to a whole checkout. The folder that it is most like decides which.
fs::path base_copy_of(const fs::path& folder, const fs::path& against) {
  fs::path best = against;
  std::ptrdiff_t most_points = 0;
  // The base may have the same symbolic links, or only what they lead to.
  for (const fs::path& whole : {fs::absolute(folder).lexically_normal(), fs::weakly_canonical(fs::absolute(folder))}) {
    fs::path below;
    for (fs::path here = whole.has_filename() ? whole : whole.parent_path(); here.has_filename();
         here = here.parent_path()) {
      std::error_code unanswered;
      const std::ptrdiff_t points = fs::equivalent(against, here, unanswered) ? 0 : likeness(against, here, below);
      if (points > most_points) {
        most_points = points;
        best = below.empty() ? against : against / below;
      }
      below = below.empty() ? here.filename() : here.filename() / below;
    }
  }
  return best;
}

fs::path if_there(const fs::path& path) { return is_there(path) ? path : fs::path(); }

fs::path scenario_beside(const fs::path& golden) {
  return golden.parent_path() / (fixture_name(golden) + std::string(kScenarioEnding));
}

void add_removed(std::vector<Case>& cases, const fs::path& folder, const fs::path& base) {
  for (const fs::path golden : list_folder(base).goldens) {
    const fs::path ours = folder / golden.lexically_relative(base);
    const fs::path scenario = scenario_beside(ours);
    // A trace that has no scenario in either branch is no fixture, and is removed only if it is gone.
    if (!is_there(scenario) && (!is_there(ours) || is_there(scenario_beside(golden)))) {
      cases.push_back({Case::Kind::removed, scenario.generic_string(), golden});
    }
  }
}

std::vector<Case> cases_in_folder(const fs::path& folder, const std::string& against) {
  const Listing listing = list_folder(folder);
  for (const fs::path& link : listing.broken_links) {
    note("warning: " + link.generic_string() + " is a symbolic link that leads nowhere, so it was not checked");
  }
  if (listing.scenarios.empty()) {
    throw InputError(folder.string(), "", "there is no NAME.scenario.json under it");
  }
  std::set<fs::path> with_goldens;
  for (const std::string& golden : listing.goldens) {
    with_goldens.insert(fs::path(golden).parent_path());
  }
  const fs::path base = against.empty() ? fs::path() : base_copy_of(folder, against);
  std::vector<Case> cases;
  for (const std::string& scenario : listing.scenarios) {
    Case& found = cases.emplace_back(Case{.argument = scenario});
    if (!base.empty()) {
      found.base_golden = if_there(base / golden_beside(scenario).lexically_relative(folder));
    }
    if (!with_goldens.empty() && !with_goldens.contains(fs::path(scenario).parent_path()) &&
        found.base_golden.empty() && !is_there(recording_beside(scenario))) {
      found.kind = Case::Kind::loose;
    }
  }
  if (is_there(base)) {
    add_removed(cases, folder, base);
  }
  return cases;
}

std::vector<Case> cases_at(const std::string& argument, const std::string& against) {
  if (is_link(argument)) {
    return {{Case::Kind::link, argument}};
  }
  if (!is_there(argument)) {
    throw InputError(argument, "", "there is no such file or folder");
  }
  if (fs::is_directory(argument)) {
    return cases_in_folder(argument, against);
  }
  Case found{.argument = argument};
  if (!against.empty()) {
    const fs::path base = base_copy_of(fs::absolute(argument).parent_path(), against);
    found.base_golden = if_there(base / golden_beside(argument).filename());
  }
  return {found};
}

std::size_t whole_number(std::string_view text) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return end == text.data() + text.size() ? number : 0;
}

}  // namespace

std::vector<Case> find_cases(const std::vector<std::string>& paths, const std::string& against) {
  if (!against.empty() && !(is_there(against) && fs::is_directory(against))) {
    throw InputError(against, "--against", "there is no such folder");
  }
  std::vector<Case> cases;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    for (Case& found : cases_at(path, against)) {
      if (paths.size() == 1 || seen.insert(fs::path(found.argument).lexically_normal()).second) {
        cases.push_back(std::move(found));
      }
    }
  }
  const auto in_base = [](const Case& found) { return found.kind == Case::Kind::file && !found.base_golden.empty(); };
  if (!against.empty() && std::none_of(cases.begin(), cases.end(), in_base)) {
    note("warning: " + against + " has a golden for none of these scenarios, so they are all new");
  }
  return cases;
}

void require_sound_marks(const std::vector<std::string>& paths, const std::vector<Case>& cases) {
  std::set<fs::path> folders;
  for (const std::string& path : paths) {
    if (!is_link(path) && fs::is_directory(path)) {
      const Listing listing = list_folder(path);
      folders.insert(listing.with_provenance.begin(), listing.with_provenance.end());
    }
  }
  for (const Case& found : cases) {
    if (found.kind != Case::Kind::file && found.kind != Case::Kind::loose) {
      continue;
    }
    const fs::path golden = golden_beside(found.argument);
    folders.insert(golden.parent_path());
    if (is_there(golden)) {
      require_sound_mark(golden);
      folders.insert(link_target(golden).parent_path());
    }
  }
  std::for_each(folders.begin(), folders.end(), require_sound_listing);
}

std::vector<Case> shard_of(const std::vector<Case>& cases, const std::string& shard) {
  if (shard.empty()) {
    return cases;
  }
  const std::size_t slash = shard.find('/');
  const std::size_t index = whole_number(shard.substr(0, slash));
  const std::size_t count = slash == std::string::npos ? 0 : whole_number(shard.substr(slash + 1));
  if (index < 1 || index > count) {
    throw InputError("", "--shard", "expected I/N with I from 1 to N, not " + in_quotes(shard));
  }
  std::vector<Case> share;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (i % count == index - 1) {
      share.push_back(cases[i]);
    }
  }
  return share;
}

}  // namespace footfall::cli
