#include "comparison.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "body_rows.hpp"
#include "coverage.hpp"
#include "motion.hpp"
#include "row_words.hpp"
#include "text.hpp"

namespace footfall {
namespace {

/// 64-bit FNV-1a, over words with their low bytes first.
class Hash {
 public:
  void add(const Trace& trace) {
    add(static_cast<std::uint32_t>(trace.size()));
    for (const TraceRow& row : trace) {
      add_words(row_words(row));
      add_crowd_keys(row);
    }
  }

  /// A trace without added keys adds nothing, so its hash is what it was in the first release.
  void add_added_keys(const Trace& trace) {
    for (const TraceRow& row : trace) {
      if (row.added.empty()) {
        continue;
      }
      add_words(added_words(*row.added));
      for (const float seconds : row.added->quanta.value_or(std::vector<float>())) {
        add(std::bit_cast<std::uint32_t>(seconds + 0.0F));
      }
    }
  }

  [[nodiscard]] std::string text() const {
    const auto half = [](std::uint64_t bits) { return hex_text(static_cast<std::uint32_t>(bits)).substr(2); };
    return lower_case(half(state_ >> 32U) + half(state_));
  }

 private:
  template <class Words>
  void add_words(const Words& words) {
    for (const std::uint32_t word : words) {
      add(word);
    }
  }

  void add_text(std::string_view text) {
    add(static_cast<std::uint32_t>(text.size()));
    for (const char byte : text) {
      add(static_cast<unsigned char>(byte));
    }
  }

  /// A row without them adds nothing, so the hashes of runs without bodies are what they always were.
  void add_crowd_keys(const TraceRow& row) {
    if (!has_crowd_keys(row)) {
      return;
    }
    const auto& [ethereal, waiting, refused, touched, hit, sees] = row.added->dealings;
    const std::optional<std::vector<BodyRow>>& bodies = row.added->bodies;
    for (const bool flag : {ethereal, waiting, refused, hit.has_value(), row.added->eye.has_value()}) {
      add(flag ? 1U : 0U);
    }
    for (const std::size_t count : {touched.size(), sees.size(), bodies ? bodies->size() + 1 : 0}) {
      add(static_cast<std::uint32_t>(count));
    }
    for (const std::string& name : touched) {
      add_text(name);
    }
    add_text(hit.value_or(""));
    for (const auto& [name, seen] : sees) {
      add_text(name);
      add(seen ? 1U : 0U);
    }
    add_words(row_words({.position = row.added->eye.value_or(Position{})}));
    for (std::size_t index = 0; bodies && index < bodies->size(); ++index) {
      const BodyRow& body = (*bodies)[index];
      add_text(body.name);
      add_words(row_words(body.row));
      add_words(added_words(*body.row.added));
      add_crowd_keys(body.row);
    }
  }

  void add(std::uint32_t word) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
      state_ = (state_ ^ ((word >> shift) & 0xFFU)) * 0x100000001B3U;
    }
  }

  std::uint64_t state_ = 0xCBF29CE484222325U;
};

}  // namespace

float gap_between(const TraceRow& a, const TraceRow& b) { return length(displacement(a.position, b.position)); }

float level_gap_between(const TraceRow& a, const TraceRow& b) {
  return length_xy(displacement(a.position, b.position));
}

Comparison compare_traces(const Trace& a, const Trace& b) { return compare_traces(a, b, kSamePath); }

Comparison compare_traces(const Trace& a, const Trace& b, float tolerance) {
  Comparison comparison{.first = first_mismatch(a, b), .shared_rows = std::min(std::ssize(a), std::ssize(b))};
  for (std::int64_t tick = 0; tick < comparison.shared_rows; ++tick) {
    const auto row = static_cast<std::size_t>(tick);
    if (!both_have(a[row], b[row], RowKey::pos)) {
      continue;
    }
    const float gap = gap_between(a[row], b[row]);
    if (gap >= tolerance && gap > 0 && !comparison.first_apart) {
      comparison.first_apart = tick;
    }
    if (gap > comparison.widest_gap) {
      comparison.widest_gap = gap;
      comparison.widest_tick = tick;
    }
    comparison.last_gap = gap;
  }
  return comparison;
}

std::string traces_hash(const Runs& runs) {
  Hash hash;
  hash.add(runs.a.trace);
  hash.add_added_keys(runs.a.trace);
  if (runs.b) {
    hash.add(runs.b->trace);
    hash.add_added_keys(runs.b->trace);
  }
  return hash.text();
}

std::string trace_hash(const Trace& trace) {
  Hash hash;
  hash.add(trace);
  return hash.text();
}

}  // namespace footfall
