#include "import_support.hpp"

#include <algorithm>
#include <cstdlib>

#include "build_world.hpp"
#include "run.hpp"

namespace footfall::test {

std::filesystem::path openac_dir() {
  const char* folder = std::getenv("FOOTFALL_OPENAC_DIR");
  return folder == nullptr ? source_dir() / "../shared/real/openac" : folder;
}

std::string fixture_text(const std::string& relative) { return cli::read_bytes(fixture(relative)); }

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

testing::AssertionResult mentions(const std::string& text, const std::vector<std::string>& parts) {
  for (const std::string& part : parts) {
    if (text.find(part) == std::string::npos) {
      return testing::AssertionFailure() << "no \"" << part << "\" in: " << text;
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult refuses(const std::function<void()>& work, const std::vector<std::string>& parts) {
  try {
    work();
  } catch (const InputError& error) {
    return mentions(error.what(), parts);
  }
  return testing::AssertionFailure() << "it was accepted";
}

std::string notes_of(const ImportedWorld& imported) {
  std::string text;
  for (const ImportNote& note : imported.notes) {
    text.append(note_kind_name(note.kind)).append(": ").append(note.text) += '\n';
  }
  return text;
}

GameData game_data(std::string cell_file, std::string portal_file) {
  return {std::make_shared<MemorySource>("cell.dat", std::move(cell_file)),
          std::make_shared<MemorySource>("portal.dat", std::move(portal_file))};
}

std::vector<Dump> dumps_in(const std::filesystem::path& folder) {
  std::vector<Dump> dumps;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".json") {
      dumps.push_back(read_dump(cli::read_text(entry.path()), entry.path().filename().string()));
    }
  }
  std::sort(dumps.begin(), dumps.end(), [](const Dump& a, const Dump& b) { return a.file < b.file; });
  return dumps;
}

std::vector<Dump> cottage_dumps() {
  std::vector<Dump> dumps = dumps_in(fixture("openac"));
  std::erase_if(dumps, [](const Dump& dump) { return std::holds_alternative<GfxObjDump>(dump.content); });
  return dumps;
}

std::shared_ptr<const World> built(const WorldDescription& world) { return build_world(world, Rules{}.registration); }

std::ostream& operator<<(std::ostream& out, const Crossing& crossing) {
  return out << hex_text(crossing.into, 4) << " at " << crossing.tick;
}

Walk walk(Scenario scenario, const WorldDescription& world) {
  scenario.world = std::make_shared<WorldDescription>(world);
  Walk result;
  for (const TraceRow& row : run_scenario(scenario)) {
    if (row.position.cell != result.end.cell) {
      result.cells.push_back(index_of(row.position.cell));
      if (row.tick > 0) {
        result.crossings.push_back({row.tick, result.cells.back()});
      }
    }
    result.always_in_contact = result.always_in_contact && row.contact;
    result.highest = std::max(result.highest, row.position.origin.z);
    result.end = row.position;
  }
  return result;
}

}  // namespace footfall::test
