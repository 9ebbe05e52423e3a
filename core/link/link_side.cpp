#include "link_side.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "link.hpp"
#include "link_text.hpp"
#include "row_words.hpp"

namespace footfall {
namespace {

constexpr std::size_t kColumns = std::tuple_size_v<RowWords>;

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
  if (std::ranges::all_of(trace, [](const TraceRow& row) { return row.added.empty(); })) {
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

Trace read_recorded_rows(const JsonValue& json) {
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
  if (trace.size() * kColumns * 2 > limits::kLinkBytes) {
    throw LinkError(LinkFault::too_large);
  }
  out.begin_object().key("name").string(side.recording->name).key("rules").string(side_text(side));
  write_text(out, "source", side.recording->source);
  write_text(out, "sweep", side.recording->sweep);
  write_columns(out.key("columns"), trace, row_words);
  write_added_keys(out, trace);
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
