#include "check/cases.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "console.hpp"
#include "goldens.hpp"
#include "links.hpp"

namespace footfall::cli {
namespace {

namespace fs = std::filesystem;

struct Listing {
  std::vector<std::string> scenarios;
  std::vector<std::string> goldens;
};

Listing list_folder(const fs::path& folder) {
  Listing listing;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (has_ending(entry.path(), kScenarioEnding)) {
      listing.scenarios.push_back(entry.path().generic_string());
    } else if (has_ending(entry.path(), kGoldenEnding)) {
      listing.goldens.push_back(entry.path().generic_string());
    }
  }
  std::sort(listing.scenarios.begin(), listing.scenarios.end());
  std::sort(listing.goldens.begin(), listing.goldens.end());
  return listing;
}

/// The base's copy of `folder`. `against` may be that copy, or the copy of any folder above it, up to a whole checkout.
fs::path base_copy_of(const fs::path& folder, const fs::path& against) {
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder));
  for (auto first = std::next(whole.begin()); first != whole.end(); ++first) {
    fs::path copy = against;
    std::for_each(first, whole.end(), [&](const fs::path& part) { copy /= part; });
    std::error_code unanswered;
    if (fs::is_directory(copy, unanswered) && !fs::equivalent(copy, folder, unanswered)) {
      return copy;
    }
  }
  return against;
}

fs::path if_there(const fs::path& path) { return is_there(path) ? path : fs::path(); }

void add_removed(std::vector<Case>& cases, const fs::path& folder, const fs::path& base) {
  for (const fs::path golden : list_folder(base).goldens) {
    const fs::path scenario = (folder / golden.lexically_relative(base))
                                  .replace_filename(fixture_name(golden) + std::string(kScenarioEnding));
    if (!is_there(scenario)) {
      cases.push_back({Case::Kind::removed, scenario.generic_string(), golden});
    }
  }
}

std::vector<Case> cases_in_folder(const fs::path& folder, const std::string& against) {
  const Listing listing = list_folder(folder);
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
        found.base_golden.empty()) {
      found.kind = Case::Kind::loose;
    }
  }
  if (!base.empty()) {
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
    note("warning: " + against + " has a golden for none of these scenarios");
  }
  return cases;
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
