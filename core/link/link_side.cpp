#include "link_side.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "body_rows.hpp"
#include "json_optional.hpp"
#include "link.hpp"
#include "row_words.hpp"
#include "trace_jsonl.hpp"

namespace footfall {
namespace {

constexpr std::size_t kColumns = std::tuple_size_v<RowWords>;

void require_room_for_rows(std::size_t rows) {
  if (rows * kColumns * 2 > limits::kLinkBytes) {
    throw LinkError(LinkFault::too_large);
  }
}

/// Guesses that a column goes on as it was going. A steady walk then misses by 0 or 1, which deflates to nearly
/// nothing.
class Guess {
 public:
  [[nodiscard]] std::uint32_t next() const { return last_ + step_; }

  void learn(std::uint32_t word) {
    step_ = started_ ? word - last_ : 0;
    last_ = word;
    started_ = true;
  }

 private:
  std::uint32_t last_ = 0;
  std::uint32_t step_ = 0;
  bool started_ = false;
};

/// `words_of` gives a row's words, as RowWords or AddedWords.
template <class WordsOf>
void write_columns(JsonWriter& out, const Trace& trace, WordsOf words_of) {
  out.begin_array();
  for (std::size_t column = 0; column < words_of(TraceRow{}).size(); ++column) {
    Guess guess;
    out.array(trace, [&](const TraceRow& row) {
      const std::uint32_t word = words_of(row)[column];
      out.integer(static_cast<std::int32_t>(word - guess.next()));
      guess.learn(word);
    });
  }
  out.end_array();
}

template <class Words>
std::vector<Words> read_columns(const JsonValue& json) {
  using Miss = std::numeric_limits<std::int32_t>;
  const std::vector<JsonValue> columns = json.items(std::tuple_size_v<Words>);
  for (const JsonValue& column : columns) {
    column.require_size(columns.front().size());
  }
  std::vector<Words> rows(columns.front().size());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    Guess guess;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::int64_t miss = columns[column].item(row).integer(Miss::min(), Miss::max());
      rows[row][column] = guess.next() + static_cast<std::uint32_t>(miss);
      guess.learn(rows[row][column]);
    }
  }
  return rows;
}

void write_added_keys(JsonWriter& out, const Trace& trace) {
  if (std::ranges::all_of(trace, [](const TraceRow& row) { return motion_of(row).added.empty(); })) {
    return;
  }
  write_columns(out.key("added"), trace, [](const TraceRow& row) { return added_words(*row.added); });
  out.key("quanta").begin_array();
  for (const TraceRow& row : trace) {
    for (const float seconds : row.added->quanta.value_or(std::vector<float>())) {
      out.number(seconds);
    }
  }
  out.end_array();
}

void read_added_keys(const JsonValue& added, const JsonValue& quanta, Trace& trace) {
  const std::vector<AddedWords> rows = read_columns<AddedWords>(added);
  added.item(0).require_size(trace.size());
  std::size_t taken = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::optional<AddedKeys> keys = added_from_words(rows[row], quanta.size() - taken);
    if (!keys) {
      added.fail("row " + std::to_string(row) + " is not a row of a trace");
    }
    if (keys->quanta) {
      std::ranges::generate(*keys->quanta, [&] { return quanta.item(taken++).number(); });
    }
    trace[row].added = RowAdditions(std::move(*keys));
  }
  quanta.require_size(taken);
}

/// Few rows have Dealings, so those that do are written as a trace's rows are, with their index for a tick.
void write_dealings(JsonWriter& out, const Trace& trace) {
  std::string lines;
  for (const TraceRow& row : trace) {
    if (row.added->eye || row.added->dealings != Dealings{}) {
      const RowAdditions keys({.dealings = row.added->dealings, .eye = row.added->eye});
      lines += write_trace_row({.tick = &row - trace.data(), .lacks = kAllRowKeys, .added = keys});
    }
  }
  write_text(out, "dealings", lines);
}

void read_dealings(const JsonValue& json, Trace& trace) {
  const std::string lines = read_text(json, "dealings");
  for (const TraceRow& line :
       lines.empty() ? Trace() : read_trace(lines, "dealings" + std::string(kClientRecordingEnding))) {
    if (line.tick >= std::ssize(trace)) {
      json["dealings"].fail("there is no row " + std::to_string(line.tick));
    }
    TraceRow& row = trace[static_cast<std::size_t>(line.tick)];
    AddedKeys keys = *row.added;
    keys.dealings = line.added->dealings;
    keys.eye = line.added->eye;
    row.added = RowAdditions(std::move(keys));
  }
}

void write_own_rows(JsonWriter& out, const Trace& trace) {
  write_columns(out.key("columns"), trace, row_words);
  write_added_keys(out, trace);
  write_dealings(out, trace);
}

/// Each body's rows are a trace of their own, so that its columns run smoothly. `listed` says who is in each row.
void write_bodies(JsonWriter& out, const Trace& trace) {
  if (std::ranges::none_of(trace, [](const TraceRow& row) { return row.added->bodies.has_value(); })) {
    return;
  }
  std::map<std::string_view, std::size_t> indices;
  std::vector<std::pair<std::string_view, Trace>> bodies;
  std::size_t rows = 0;
  out.key("listed").array(trace, [&](const TraceRow& row) {
    if (!row.added->bodies) {
      out.null();
      return;
    }
    out.array(*row.added->bodies, [&](const BodyRow& body) {
      const std::size_t index = indices.try_emplace(body.name, bodies.size()).first->second;
      (index == bodies.size() ? bodies.emplace_back(body.name, Trace()) : bodies[index]).second.push_back(body.row);
      out.integer(static_cast<std::int64_t>(index));
      require_room_for_rows(++rows);
    });
  });
  out.key("bodies").array(bodies, [&](const auto& body) {
    write_own_rows(out.begin_object().key("name").string(body.first), body.second);
    out.end_object();
  });
}

Trace read_own_rows(const JsonValue& json) {
  const std::vector<RowWords> rows = read_columns<RowWords>(json["columns"]);
  Trace trace;
  trace.reserve(rows.size());
  for (const RowWords& words : rows) {
    const std::optional<TraceRow> row = row_from_words(words);
    if (!row) {
      json["columns"].fail("row " + std::to_string(trace.size()) + " is not a row of a trace");
    }
    trace.push_back(*row);
  }
  if (const std::optional<JsonValue> added = json.find("added")) {
    read_added_keys(*added, json["quanta"], trace);
  }
  read_dealings(json, trace);
  return trace;
}

Trace read_recorded_rows(const JsonValue& json) {
  Trace trace = read_own_rows(json);
  const std::optional<JsonValue> listed = json.find("listed");
  if (!listed) {
    return trace;
  }
  listed->require_size(trace.size());
  const std::vector<Trace> bodies = json["bodies"].map(read_own_rows);
  const std::vector<std::string> names =
      json["bodies"].map([](const JsonValue& body) { return body["name"].string(); });
  std::vector<std::size_t> taken(bodies.size());
  std::size_t name_bytes = 0;
  const auto next_row = [&](const JsonValue& entry) {
    const auto index = static_cast<std::size_t>(entry.integer(0, std::ssize(bodies) - 1));
    if (taken[index] == bodies[index].size()) {
      entry.fail("this body has no more rows");
    }
    // A name is written once and then copied into each of its rows.
    if (name_bytes += names[index].size(); name_bytes > limits::kFileBytes) {
      throw LinkError(LinkFault::too_large);
    }
    return BodyRow{names[index], bodies[index][taken[index]++]};
  };
  for (std::size_t row = 0; row < trace.size(); ++row) {
    if (const JsonValue entries = listed->item(row); !entries.is_null()) {
      AddedKeys keys = *trace[row].added;
      keys.bodies = entries.map(next_row);
      trace[row].added = RowAdditions(std::move(keys));
    }
  }
  return trace;
}

/// Rules that were written by a program and cannot be read have a name that only a later release knows.
Side read_link_settings(const JsonValue& json) {
  const std::string& text = json.string();
  try {
    return parse_side(text);
  } catch (const InputError& error) {
    throw LinkError(LinkFault::newer, error.cause());
  }
}

}  // namespace

void write_link_side(JsonWriter& out, const Side& side) {
  if (!side.recording) {
    out.string(side_text(side));
    return;
  }
  const Trace& trace = side.recording->trace;
  require_room_for_rows(trace.size());
  out.begin_object().key("name").string(side.recording->name).key("rules").string(side_text(side));
  write_text(out, "source", side.recording->source);
  write_text(out, "sweep", side.recording->sweep);
  write_own_rows(out, trace);
  write_bodies(out, trace);
  out.end_object();
}

Side read_link_side(const JsonValue& json) {
  if (json.is_string()) {
    return read_link_settings(json);
  }
  Recording recording{json["name"].string(), read_recorded_rows(json), read_text(json, "source"),
                      read_text(json, "sweep")};
  Side side = read_link_settings(json["rules"]);
  side.recording = std::make_shared<const Recording>(std::move(recording));
  return side;
}

}  // namespace footfall
