#include "dealing_spans.hpp"

#include <map>
#include <utility>

#include "body_view.hpp"
#include "crowd_account.hpp"

namespace footfall {

std::vector<DealingSpan> dealing_spans(const Scenario& scenario, const Trace& own, BodyIndex body) {
  const bool is_door = body != kMover && scenario.body(body).kind() == BodyKind::fixture;
  std::vector<DealingSpan> spans;
  std::map<std::string, std::size_t> latest;
  bool has_hit = false;
  for (const TraceRow& row : own) {
    const auto add = [&](DealingKind kind, const std::string& text) {
      const auto [entry, is_new] = latest.try_emplace(text, spans.size());
      if (is_new || spans[entry->second].last + 1 != row.tick) {
        entry->second = spans.size();
        spans.push_back({row.tick, row.tick, kind, text});
      }
      spans[entry->second].last = row.tick;
    };
    const Dealings& dealings = row.added->dealings;
    if (dealings.waiting) {
      add(DealingKind::waiting, is_door ? "is held open" : "waits to turn solid");
    } else if (dealings.ethereal) {
      add(DealingKind::ethereal, is_door ? "is open" : "is ethereal");
    }
    if (dealings.refused) {
      add(DealingKind::refused, row.has(RowKey::pos) ? "finds no room to teleport" : "finds no room to enter");
    }
    for (const std::string& name : dealings.touched) {
      add(DealingKind::touched, "touches " + body_text(scenario, name));
    }
    if (dealings.hit && !std::exchange(has_hit, true)) {
      add(DealingKind::hit, "hits " + struck_text(scenario, row));
    }
    for (const auto& [name, seen] : dealings.sees) {
      add(seen ? DealingKind::seen : DealingKind::unseen, (seen ? "sees " : "cannot see ") + body_text(scenario, name));
    }
  }
  return spans;
}

}  // namespace footfall
