#include "dealing_spans.hpp"

#include <map>
#include <utility>

#include "body_view.hpp"
#include "crowd_account.hpp"

namespace footfall {
namespace {

using Deeds = std::vector<std::pair<DealingKind, std::string>>;

Deeds deeds_in(const Scenario& scenario, const TraceRow& row, bool is_door) {
  const Dealings& dealings = row.added->dealings;
  Deeds deeds;
  if (dealings.waiting) {
    deeds.emplace_back(DealingKind::waiting, is_door ? "is held open" : "waits to turn solid");
  } else if (dealings.ethereal) {
    deeds.emplace_back(DealingKind::ethereal, is_door ? "is open" : "is ethereal");
  }
  if (dealings.refused) {
    deeds.emplace_back(DealingKind::refused,
                       row.has(RowKey::pos) ? "finds no room to teleport" : "finds no room to enter");
  }
  for (const std::string& name : dealings.touched) {
    deeds.emplace_back(DealingKind::touched, "touches " + body_text(scenario, name));
  }
  if (dealings.hit) {
    deeds.emplace_back(DealingKind::hit, "hits " + struck_text(scenario, row));
  }
  for (const auto& [name, seen] : dealings.sees) {
    deeds.emplace_back(seen ? DealingKind::seen : DealingKind::unseen,
                       (seen ? "sees " : "cannot see ") + body_text(scenario, name));
  }
  return deeds;
}

}  // namespace

std::vector<DealingSpan> dealing_spans(const Scenario& scenario, const Trace& own, BodyIndex body) {
  const bool is_door = body != kMover && scenario.body(body).kind() == BodyKind::fixture;
  std::vector<DealingSpan> spans;
  std::map<std::string, std::size_t> latest;
  bool has_hit = false;
  for (const TraceRow& row : own) {
    for (const auto& [kind, text] : deeds_in(scenario, row, is_door)) {
      // A hit stays in every later row, but happens once.
      if (kind == DealingKind::hit && std::exchange(has_hit, true)) {
        continue;
      }
      const auto [entry, is_new] = latest.try_emplace(text, spans.size());
      if (is_new || spans[entry->second].last + 1 != row.tick) {
        entry->second = spans.size();
        spans.push_back({row.tick, row.tick, kind, text});
      }
      spans[entry->second].last = row.tick;
    }
  }
  return spans;
}

}  // namespace footfall
