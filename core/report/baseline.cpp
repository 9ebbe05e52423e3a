#include "report/baseline.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "comparison.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// A gap that grows by less than this, and kSamePath more, may be another machine's rounding.
constexpr float kGapGrowth = 1.1F;

std::string file_name_of(const CheckResult& result) { return result.name.substr(result.name.find_last_of("/\\") + 1); }

/// How many characters two paths end in alike.
std::ptrdiff_t shared_ending(std::string_view a, std::string_view b) {
  const auto alike = [](char x, char y) { return (x == '\\' ? '/' : x) == (y == '\\' ? '/' : y); };
  return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(), alike).first - a.rbegin();
}

/// Why a failure is worse than the one before it, or an empty text.
std::string worsening(const CheckResult& was, const CheckResult& now) {
  if (was.status == CheckStatus::crashed) {
    return "";
  }
  if (now.status == CheckStatus::crashed) {
    return "gave a trace in the baseline";
  }
  const Measures& before = was.measures;
  if (now.measures.missed_tick < before.missed_tick) {
    return "was right until tick " + std::to_string(before.missed_tick) + " in the baseline";
  }
  // A port that stays right for longer is better, wherever it then goes.
  if (now.measures.missed_tick == before.missed_tick &&
      now.measures.widest_gap > before.widest_gap * kGapGrowth + kSamePath) {
    return "strayed by " + length_text(before.widest_gap) + " in the baseline, and now by " +
           length_text(now.measures.widest_gap);
  }
  return "";
}

using Judgement = std::pair<Standing, std::string>;

Judgement judge_against(const CheckResult& was, const CheckResult& now) {
  const bool passed = was.status == CheckStatus::passed;
  const bool failed = was.status == CheckStatus::differs || was.status == CheckStatus::crashed;
  const std::string before = (failed ? "failed" : std::string(status_name(was.status))) + " in the baseline";
  if (now.status == CheckStatus::declined) {
    return {passed ? Standing::regressed : Standing::no_worse,
            passed || failed ? before + ", and is now declined" : ""};
  }
  if (now.status != CheckStatus::crashed && now.measures.printed < was.measures.printed) {
    return {Standing::regressed, "the port prints less of its trace than in the baseline"};
  }
  if (now.status == CheckStatus::passed) {
    return passed ? Judgement{Standing::no_worse, ""} : Judgement{Standing::fixed, before};
  }
  const std::string worse = failed ? worsening(was, now) : before;
  return {worse.empty() ? Standing::known : Standing::regressed, worse};
}

Judgement judge_new(const CheckResult& now, bool name_is_known) {
  if (!is_failure(now.status)) {
    return {Standing::no_worse, ""};
  }
  return {Standing::regressed,
          name_is_known ? "the baseline has this name with another right answer" : "is not in the baseline"};
}

}  // namespace

std::vector<CheckResult> judge(std::vector<CheckResult>& results, const std::vector<CheckResult>& baseline) {
  // A scenario is known by its file's name and its right answer, so that a baseline holds from any folder.
  std::map<std::string, std::vector<const CheckResult*>> by_name;
  for (const CheckResult& entry : baseline) {
    by_name[file_name_of(entry)].push_back(&entry);
  }
  std::set<const CheckResult*> met;
  for (CheckResult& result : results) {
    const std::vector<const CheckResult*>& namesakes = by_name[file_name_of(result)];
    const auto likeness = [&](const CheckResult* entry) {
      return std::pair(entry->measures.reference == result.measures.reference, shared_ending(entry->name, result.name));
    };
    const auto best = std::max_element(namesakes.begin(), namesakes.end(),
                                       [&](const auto* a, const auto* b) { return likeness(a) < likeness(b); });
    const CheckResult* was = best == namesakes.end() ? nullptr : *best;
    met.insert(was);
    if (!result.measures.reference.empty()) {
      std::tie(result.standing, result.change) =
          was != nullptr && likeness(was).first ? judge_against(*was, result) : judge_new(result, was != nullptr);
    }
  }
  std::vector<CheckResult> removed;
  for (const CheckResult& entry : baseline) {
    if (!met.contains(&entry)) {
      removed.push_back({.name = entry.name, .status = CheckStatus::removed, .detail = "only the baseline has it"});
    }
  }
  return removed;
}

}  // namespace footfall
