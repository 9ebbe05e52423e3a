#include "spawn_tables.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "input_error.hpp"
#include "parse_double.hpp"
#include "sql_tokens.hpp"
#include "text.hpp"
#include "text_scan.hpp"

namespace footfall {
namespace {

constexpr std::string_view kInstanceTable = "landblock_instance";
constexpr std::array<std::string_view, 7> kSpawnTables{kInstanceTable,
                                                       "weenie",
                                                       "weenie_properties_d_i_d",
                                                       "weenie_properties_float",
                                                       "weenie_properties_string",
                                                       "weenie_properties_int",
                                                       "weenie_properties_bool"};

/// The switches of a weenie that are bits of its physics state too, and override them.
constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 5> kStateSwitches{
    {{13, Spawn::kEthereal}, {11, Spawn::kIgnoresCollisions}, {14, 0x400}, {17, 0x20000}, {42, 0x400000}}};
constexpr std::uint32_t kStartsOpenSwitch = 34;
constexpr std::uint32_t kServersAloneSwitch = 18;

Spawn::Kind kind_of_weenie(std::uint32_t type) {
  constexpr std::array<std::uint32_t, 6> kCreatures{10, 12, 15, 61, 69, 71};
  if (type == 19) {
    return Spawn::Kind::door;
  }
  if (type == 7 || type == 59) {
    return Spawn::Kind::portal;
  }
  return std::ranges::count(kCreatures, type) > 0 ? Spawn::Kind::creature : Spawn::Kind::other;
}

}  // namespace

/// Reads one file's statements into the tables.
class SpawnSqlReader {
 public:
  SpawnSqlReader(SpawnTables& into, std::string_view text, const std::string& file)
      : into_(into), file_(file), tokens_(text, file) {}

  void read() {
    while (tokens_.next().kind != SqlToken::Kind::end) {
      line_ = row_line_ = tokens_.next().line;
      if (tokens_.accept("insert") || tokens_.accept("replace")) {
        read_insert();
      } else if (tokens_.accept("delete") && tokens_.accept("from") && take_table() == kInstanceTable) {
        read_delete();
      }
      skip_rest();
    }
  }

 private:
  /// One of our statements inside another means that a semicolon was lost, and its rows would be lost with it.
  void skip_rest() {
    while (!tokens_.next().ends_statement()) {
      const SqlToken token = tokens_.take();
      if (token.is("insert") && tokens_.accept("into") && std::ranges::count(kSpawnTables, take_table()) > 0) {
        row_line_ = line_;
        fail("there is no semicolon before the INSERT on line " + std::to_string(token.line));
      }
    }
    tokens_.take();
  }

  /// Without the name of its database.
  std::string take_table() {
    std::string table;
    do {
      table = tokens_.next().kind == SqlToken::Kind::word ? tokens_.take().text : "";
    } while (tokens_.accept("."));
    return table;
  }

  /// That is how a patch replaces a landblock.
  void read_delete() {
    if (tokens_.accept("where") && tokens_.accept("landblock") && tokens_.accept("=")) {
      columns_ = {"landblock"};
      row_ = {tokens_.next()};
      const std::uint32_t id = whole("landblock");
      tokens_.take();
      if (tokens_.next().ends_statement() && id <= 0xFFFF) {
        into_.instances_.erase(static_cast<LandblockId>(id));
      }
    }
  }

  void read_insert() {
    tokens_.accept("ignore");
    tokens_.accept("into");
    const std::string table = take_table();
    if (std::ranges::count(kSpawnTables, table) == 0) {
      return;
    }
    if (!tokens_.next().is("(")) {
      fail("this INSERT into `" + table +
           "` does not name its columns. Export the database with mysqldump's --complete-insert");
    }
    columns_.clear();
    for (SqlToken& name : take_list()) {
      columns_.push_back(std::move(name.text));
    }
    if (!tokens_.accept("values") && !tokens_.accept("value")) {
      fail("VALUES must follow the names of the columns");
    }
    do {
      row_line_ = tokens_.next().line;
      row_ = take_list();
      if (row_.size() != columns_.size()) {
        fail("there are " + counted(columns_.size(), "column") + ", but " + counted(row_.size(), "value"));
      }
      add_row(table);
    } while (tokens_.accept(","));
    if (!tokens_.next().ends_statement() && !tokens_.next().is("on")) {
      fail("a comma or a semicolon must follow the row");
    }
  }

  /// `(a, b, c)`. An item of several tokens is joined into one word, so that a sign stays with its number.
  std::vector<SqlToken> take_list() {
    if (!tokens_.accept("(")) {
      fail("a row must be in brackets");
    }
    std::vector<SqlToken> items(1);
    for (int depth = 0; depth > 0 || !tokens_.accept(")");) {
      SqlToken token = tokens_.take();
      if (token.ends_statement()) {
        fail(token.kind == SqlToken::Kind::end ? "the file ends within the brackets" : "a bracket is not closed");
      }
      depth += static_cast<int>(token.is("(")) - static_cast<int>(token.is(")"));
      if (SqlToken& item = items.back(); depth == 0 && token.is(",")) {
        items.emplace_back();
      } else if (item.kind == SqlToken::Kind::end) {
        item = std::move(token);
      } else {
        item.text.append(item.kind == SqlToken::Kind::symbol ? "" : " ").append(token.text);
        item.kind = SqlToken::Kind::word;
      }
    }
    return items;
  }

  void add_row(const std::string& table) {
    if (table == kInstanceTable) {
      const SpawnTables::Instance instance{
          whole("guid"),
          whole("weenie_Class_Id"),
          {whole("obj_Cell_Id"), {real("origin_X"), real("origin_Y"), real("origin_Z")}},
          {real("angles_W"), real("angles_X"), real("angles_Y"), real("angles_Z")}};
      into_.instances_[landblock_of(instance.position.cell)].push_back(instance);
    } else if (table == "weenie") {
      into_.weenies_[whole("class_Id")] = {.is_begun = true, .type = whole("type")};
    } else if (!value("value").is("null")) {
      add_property(table, into_.weenies_[whole("object_Id")], whole("type"));
    }
  }

  void add_property(std::string_view table, SpawnTables::Weenie& weenie, std::uint32_t property) const {
    if (table.ends_with("bool")) {
      weenie.switches[property] = number("value") != 0;
    } else if (table.ends_with("d_i_d") && property == 1) {
      weenie.setup = whole("value");
    } else if (table.ends_with("float") && property == 39) {
      weenie.scale = real("value");
    } else if (table.ends_with("string") && property == 1) {
      weenie.name = printable(value("value").text);
    } else if (table.ends_with("int") && property == 93) {
      weenie.state = whole("value");
    }
  }

  [[nodiscard]] const SqlToken& value(const std::string& column) const {
    const auto found = std::ranges::find(columns_, lower_case(column));
    if (found == columns_.end()) {
      fail("the column `" + column + "` is missing");
    }
    return row_[static_cast<std::size_t>(found - columns_.begin())];
  }

  [[nodiscard]] double number(const std::string& column) const {
    const SqlToken& token = value(column);
    if (token.is("true") || token.is("false")) {
      return token.is("true") ? 1 : 0;
    }
    const double read = parse_double(token.text).value_or(NAN);
    if (!std::isfinite(read)) {
      fail("`" + column + "` must be a number, and not " + in_quotes(token.text));
    }
    return read;
  }

  /// One that is too large is kept so, and its spawn is left out later.
  [[nodiscard]] float real(const std::string& column) const {
    return static_cast<float>(std::clamp(number(column), -1e15, 1e15));
  }

  [[nodiscard]] std::uint32_t whole(const std::string& column) const {
    const double read = number(column);
    if (read < INT32_MIN || read > UINT32_MAX || read != std::floor(read)) {
      fail("`" + column + "` must be a whole number of 32 bits, and not " + in_quotes(value(column).text));
    }
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(read));
  }

  [[noreturn]] void fail(const std::string& cause) const {
    const std::string row = row_line_ == line_ ? "" : "in its row on line " + std::to_string(row_line_) + ", ";
    throw InputError(file_, "line " + std::to_string(line_), row + cause);
  }

  SpawnTables& into_;
  const std::string& file_;
  SqlTokens tokens_;
  /// Of the statement in hand, and of its row in hand.
  std::size_t line_ = 0;
  std::size_t row_line_ = 0;
  std::vector<std::string> columns_;
  std::vector<SqlToken> row_;
};

bool names_spawn_tables(std::string_view text) {
  const std::string lower = lower_case(text);
  const auto has = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
  return (has("insert into") || has("delete from")) && (has(kInstanceTable) || has("weenie"));
}

void SpawnTables::read(std::string_view text, const std::string& file) { SpawnSqlReader(*this, text, file).read(); }

std::vector<LandblockId> SpawnTables::landblocks() const {
  std::vector<LandblockId> ids;
  ids.reserve(instances_.size());
  for (const auto& [id, instances] : instances_) {
    ids.push_back(id);
  }
  return ids;
}

std::vector<Spawn> SpawnTables::spawns_in(LandblockId id) const {
  std::vector<Spawn> spawns;
  if (const auto found = instances_.find(id); found != instances_.end()) {
    // An id is the table's key, so a later row with the same one takes the earlier one's place.
    std::map<std::uint32_t, std::size_t> slots;
    for (const Instance& instance : found->second) {
      const std::size_t slot = slots.try_emplace(instance.id, slots.size()).first->second;
      spawns.resize(slots.size());
      spawns[slot] = spawn_of(instance);
    }
  }
  return spawns;
}

Spawn SpawnTables::spawn_of(const Instance& instance) const {
  Spawn spawn{.name = "Class " + std::to_string(instance.weenie),
              .position = instance.position,
              .rotation = instance.rotation,
              .weenie = instance.weenie};
  if (const auto& [cell, origin] = instance.position; index_of(cell) == 0 && within_coordinate_limits(origin)) {
    spawn.position = adjust_to_outside({cell_id(landblock_of(cell), 1), origin}).value_or(instance.position);
  }
  const auto found = weenies_.find(instance.weenie);
  spawn.has_weenie = found != weenies_.end() && found->second.is_begun;
  if (spawn.has_weenie) {
    const Weenie& weenie = found->second;
    const auto is_on = [&](std::uint32_t number) {
      return weenie.switches.contains(number) && weenie.switches.at(number);
    };
    spawn.name = weenie.name.empty() ? spawn.name : weenie.name;
    spawn.kind = kind_of_weenie(weenie.type);
    spawn.setup = weenie.setup;
    spawn.scale = weenie.scale;
    spawn.state = weenie.state;
    for (const auto& [number, bit] : kStateSwitches) {
      spawn.state &= weenie.switches.contains(number) ? ~bit : ~0U;
      spawn.state |= is_on(number) ? bit : 0;
    }
    spawn.state |= spawn.kind == Spawn::Kind::door && is_on(kStartsOpenSwitch) ? Spawn::kEthereal : 0;
    spawn.is_servers_alone = is_on(kServersAloneSwitch);
  }
  spawn.name += " " + hex_text(instance.id);
  return spawn;
}

}  // namespace footfall
