#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "dat/game_data.hpp"
#include "dat_pair.hpp"
#include "files.hpp"
#include "fixtures.hpp"
#include "openac/dump_world.hpp"
#include "scenario.hpp"

namespace footfall::test {

/// A user's copy of OpenAC's real files: FOOTFALL_OPENAC_DIR, or else a folder beside the checkout.
std::filesystem::path openac_dir();

std::string fixture_text(const std::string& relative);
/// With the first `from` changed to `to`. It must be there.
std::string replaced(std::string text, const std::string& from, const std::string& to);

/// Passes if `work` throws an InputError whose message has every one of `parts`.
testing::AssertionResult refuses(const std::function<void()>& work, const std::vector<std::string>& parts);
testing::AssertionResult mentions(const std::string& text, const std::vector<std::string>& parts);
/// Each note as "kind: text", a line each.
std::string notes_of(const ImportedWorld& imported);

GameData game_data(std::string cell_file, std::string portal_file);
/// Every `.json` in a folder.
std::vector<Dump> dumps_in(const std::filesystem::path& folder);
/// The three cell dumps of the invented cottage.
std::vector<Dump> cottage_dumps();
std::shared_ptr<const World> built(const WorldDescription& world);

struct Crossing {
  std::int64_t tick = 0;
  CellIndex into = 0;

  bool operator==(const Crossing&) const = default;
};
std::ostream& operator<<(std::ostream& out, const Crossing& crossing);

struct Walk {
  std::vector<Crossing> crossings;
  /// The first cell, then each that is entered.
  std::vector<CellIndex> cells;
  bool always_in_contact = true;
  float highest = 0;
  Position end;
};

Walk walk(Scenario scenario, const WorldDescription& world);

}  // namespace footfall::test
