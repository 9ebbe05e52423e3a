#include "link_side.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

#include "link.hpp"
#include "link_text.hpp"
#include "row_words.hpp"
#include "rules_text.hpp"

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

void write_column(JsonWriter& out, const Trace& trace, std::size_t column) {
  Guess guess;
  out.array(trace, [&](const TraceRow& row) {
    const std::uint32_t word = row_words(row)[column];
    out.integer(static_cast<std::int32_t>(word - guess.next()));
    guess.learn(word);
  });
}

Trace read_columns(const JsonValue& json) {
  using Miss = std::numeric_limits<std::int32_t>;
  const std::vector<JsonValue> columns = json.items(kColumns);
  for (const JsonValue& column : columns) {
    column.require_size(columns.front().size());
  }
  std::vector<RowWords> rows(columns.front().size());
  for (std::size_t column = 0; column < kColumns; ++column) {
    Guess guess;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::int64_t miss = columns[column].item(row).integer(Miss::min(), Miss::max());
      rows[row][column] = guess.next() + static_cast<std::uint32_t>(miss);
      guess.learn(rows[row][column]);
    }
  }
  Trace trace;
  trace.reserve(rows.size());
  for (const RowWords& words : rows) {
    const std::optional<TraceRow> row = row_from_words(words);
    if (!row) {
      json.fail("row " + std::to_string(trace.size()) + " is not a row of a trace");
    }
    trace.push_back(*row);
  }
  return trace;
}

/// Rules that were written by a program and cannot be read have a name that only a later release knows.
Rules read_link_rules(const JsonValue& json) {
  const std::string& text = json.string();
  try {
    return parse_rules(text);
  } catch (const InputError& error) {
    throw LinkError(LinkFault::newer, error.cause());
  }
}

}  // namespace

void write_link_side(JsonWriter& out, const Side& side) {
  if (!side.recording) {
    out.string(rules_text(side.rules));
    return;
  }
  const Trace& trace = side.recording->trace;
  if (trace.size() * kColumns * 2 > limits::kLinkBytes) {
    throw LinkError(LinkFault::too_large);
  }
  out.begin_object().key("name").string(side.recording->name).key("rules").string(rules_text(side.rules));
  write_text(out, "source", side.recording->source);
  write_text(out, "sweep", side.recording->sweep);
  out.key("columns").begin_array();
  for (std::size_t column = 0; column < kColumns; ++column) {
    write_column(out, trace, column);
  }
  out.end_array().end_object();
}

Side read_link_side(const JsonValue& json) {
  if (json.is_string()) {
    return {read_link_rules(json)};
  }
  Recording recording{json["name"].string(), read_columns(json["columns"]), read_text(json, "source"),
                      read_text(json, "sweep")};
  return {read_link_rules(json["rules"]), std::make_shared<const Recording>(std::move(recording))};
}

}  // namespace footfall
