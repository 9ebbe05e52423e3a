#include <algorithm>
#include <array>
#include <set>

#include "build_world.hpp"
#include "command.hpp"
#include "console.hpp"
#include "doorway.hpp"
#include "files.hpp"
#include "input_error.hpp"
#include "json_reader.hpp"
#include "location.hpp"
#include "mover.hpp"
#include "places.hpp"
#include "report_table.hpp"
#include "text.hpp"
#include "visibility.hpp"

namespace footfall::cli {
namespace {

struct VisibleArguments {
  std::string world;
  std::string at;
  std::string golden;
  bool json = false;
};

using Cells = std::vector<CellId>;

struct CellSetCheck {
  std::string_view key;
  std::string_view title;
  Cells actual;
  std::optional<Cells> golden;
};

/// The foot sphere's centre, which is what decides a mover's cell. The named cell stands if it is a room that holds it.
Position eye_at(const Position& feet, const World& world) {
  const Position eye{feet.cell, feet.origin + Mover{}.foot().center};
  const Cells holders = cells_holding(world, eye);
  if (holders.empty()) {
    note("warning: no cell holds the eye, so it is taken to be in " + hex_text(eye.cell));
    return eye;
  }
  if (is_interior(eye.cell) && std::find(holders.begin(), holders.end(), eye.cell) != holders.end()) {
    return eye;
  }
  return {holders[0], eye.origin - block_offset(eye.cell, holders[0])};
}

/// An id of four digits is in the eye's landblock.
CellId full_id(std::uint32_t id, CellId eye) { return id > 0xFFFF ? id : cell_id(landblock_of(eye), index_of(id)); }

Cells read_id_list(std::string_view text, const std::string& file, CellId eye) {
  Cells cells;
  for_each_line(text, [&](std::string_view line, std::size_t number) {
    for (const std::string_view word : split_words(line.substr(0, line.find('#')), " \t,;[]\"")) {
      const std::optional<std::uint32_t> id = parse_hex(word);
      if (!id) {
        throw InputError(file, "line " + std::to_string(number), in_quotes(word) + " is not a cell id in hex");
      }
      cells.push_back(full_id(*id, eye));
    }
  });
  return cells;
}

/// Either what `--json` printed, or a list of the cells seen.
void read_golden(const std::string& file, CellId eye, CellSetCheck& stab, CellSetCheck& seen) {
  const std::string text = read_text(file);
  if (!trimmed(text).starts_with('{')) {
    seen.golden = read_id_list(text, file, eye);
    return;
  }
  const JsonValue json = JsonValue::parse(text, file);
  for (CellSetCheck* set : {&stab, &seen}) {
    if (const std::optional<JsonValue> ids = json.find(set->key)) {
      set->golden.emplace();
      for (const JsonValue& id : ids->items()) {
        set->golden->push_back(full_id(id.hex(8), eye));
      }
    }
  }
  if (!stab.golden && !seen.golden) {
    json.fail("it has neither `stab_list` nor `seen`");
  }
}

Cells only_in(const Cells& cells, const Cells& others) {
  std::set<CellId> left(cells.begin(), cells.end());
  for (const CellId other : others) {
    left.erase(other);
  }
  return {left.begin(), left.end()};
}

Cells missing(const CellSetCheck& set) { return set.golden ? only_in(*set.golden, set.actual) : Cells{}; }
Cells unexpected(const CellSetCheck& set) { return set.golden ? only_in(set.actual, *set.golden) : Cells{}; }
bool agrees(const CellSetCheck& set) { return missing(set).empty() && unexpected(set).empty(); }

std::string cells_line(std::string_view title, const Cells& cells) {
  std::string line = std::string(title) + " (" + std::to_string(cells.size()) + "):";
  for (const CellId cell : cells) {
    line += " " + hex_text(cell);
  }
  return line + "\n";
}

std::string as_text(const Position& eye, const Sight& sight, std::span<const CellSetCheck> sets) {
  std::string text = "Eye in " + hex_text(eye.cell) + " at " + point_text(eye.origin) + ", looking all round.\n";
  for (const CellSetCheck& set : sets) {
    text += cells_line(set.title, set.actual);
    if (set.golden && agrees(set)) {
      text += "  The same as the golden set.\n";
    } else if (set.golden) {
      text += cells_line("  Missing", missing(set)) + cells_line("  Not in the golden set", unexpected(set));
    }
  }
  return text + (sight.outdoors ? "The outdoors is seen.\n" : "The outdoors is not seen.\n");
}

std::string as_json(const Position& eye, const Sight& sight, std::span<const CellSetCheck> sets) {
  JsonWriter out;
  const auto write_cells = [&](const std::string& key, const Cells& cells) {
    out.key(key).array(cells, [&](CellId cell) { out.hex(cell); });
  };
  out.begin_object().key("cell").hex(eye.cell).key("eye").vec3(eye.origin);
  for (const CellSetCheck& set : sets) {
    const std::string key(set.key);
    write_cells(key, set.actual);
    if (set.golden) {
      write_cells(key + "_missing", missing(set));
      write_cells(key + "_unexpected", unexpected(set));
    }
  }
  return out.key("outdoors").boolean(sight.outdoors).end_object().text() + "\n";
}

Exit show_visible(const VisibleArguments& given) {
  const Location pasted = parse_location(given.at, "--at");
  const auto world = build_world(*load_world(given.world), Rules{}.registration);
  const Location location = settle_location(pasted, *world, "--at");
  note_reading(location, "--at");
  const Position eye = eye_at(location.position, *world);
  const Sight sight = look_from(*world, eye);
  std::array<CellSetCheck, 2> sets{
      {{"stab_list", "Stab list", stab_list(*world, eye.cell)}, {"seen", "Seen through portals", sight.cells}}};
  if (!given.golden.empty()) {
    read_golden(given.golden, eye.cell, sets[0], sets[1]);
  }
  if (sight.cut_short) {
    note("warning: the walk stopped after " + counted(sight.views.size(), "view") + ", so more may be seen");
  }
  print(given.json ? as_json(eye, sight, sets) : as_text(eye, sight, sets));
  return std::all_of(sets.begin(), sets.end(), agrees) ? Exit::success : Exit::difference;
}

}  // namespace

void visible_command(Arguments& arguments) {
  auto& given = arguments.command<VisibleArguments>(
      "visible", "Print a place's stab list and the cells seen through portals", show_visible);
  arguments.required("WORLD", given.world, "A world file");
  arguments.required("--at", given.at, "A /loc or @teleloc line, or map coordinates");
  arguments.optional("--golden", given.golden, "A file to check against: earlier --json output, or the ids seen");
  arguments.flag("--json", given.json, "Print JSON");
}

}  // namespace footfall::cli
