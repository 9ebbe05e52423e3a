// A Diff as `footfall diff --json` prints it. Scripts read these keys, so each keeps its meaning.

#include "diagnosis_text.hpp"
#include "diff_report.hpp"
#include "json_writer.hpp"
#include "rules_text.hpp"

namespace footfall {
namespace {

constexpr std::size_t kMostMissesInJson = 1000;

void write_tick(JsonWriter& out, std::optional<std::int64_t> tick) {
  if (tick) {
    out.integer(*tick);
  } else {
    out.null();
  }
}

std::optional<std::int64_t> first_tick(const Comparison& comparison) {
  return comparison.first ? std::optional(comparison.first->tick) : std::nullopt;
}

void write_side(JsonWriter& out, const SideRun& run, const Diff& diff, std::size_t side) {
  const std::optional<Rules>& rules = diff.rules.at(side);
  out.begin_object().key("name").string(side_name(run.side)).key("recorded").boolean(run.side.recording != nullptr);
  if (rules) {
    out.key("rules").string(side_text({.rules = *rules, .traits = run.side.traits}));
  }
  if (!run.failure.empty()) {
    out.key("failure").string(run.failure);
  }
  const Coverage coverage = coverage_of(run.trace);
  out.key("rows").integer(coverage.rows);
  if (!coverage.is_whole() || !diff.absent_keys.at(side).empty() || !diff.patchy_keys.at(side).empty()) {
    const auto write_key = [&](const std::string& key) { out.string(key); };
    out.key("absent_keys")
        .array(diff.absent_keys.at(side), write_key)
        .key("patchy_keys")
        .array(diff.patchy_keys.at(side), write_key);
    out.key("skipped_ticks").integer(coverage.skipped_ticks);
  }
  out.end_object();
}

/// Nothing for the mover.
void write_body_name(JsonWriter& out, std::string_view key, const std::string& name) {
  if (!name.empty()) {
    out.key(key).string(name);
  }
}

void write_divergence(JsonWriter& out, const Diff& diff) {
  write_tick(out.key("first_tick"), first_tick(diff.comparison));
  write_tick(out.key("first_sub_step"), diff.divergence ? diff.divergence->sub_step : std::nullopt);
  if (diff.divergence && diff.comparison.first) {
    out.key("first_field").string(diff.comparison.first->field);
    out.key("part").string(part_name(diff.divergence->part)).key("explanation").string(diff.divergence->explanation);
    write_body_name(out, "first_body", diff.divergence->body);
  }
}

void write_cause(JsonWriter& out, const SwitchEffect& effect) {
  out.begin_object().key("name").string(effect.name).key("a").string(effect.value_a).key("b").string(effect.value_b);
  write_tick(out.key("first_tick"), first_tick(effect.alone));
  out.key("widest_gap").number(effect.alone.widest_gap).key("explains_all").boolean(effect.explains_all).end_object();
}

void write_first_miss(JsonWriter& out, const Diff& diff) {
  out.key("tolerance").number(diff.tolerance).key("first_miss");
  if (const std::optional<Mismatch>& miss = diff.first_miss) {
    out.begin_object().key("tick").integer(miss->tick).key("field").string(miss->field);
    out.key("a").string(miss->expected).key("b").string(miss->actual).end_object();
  } else {
    out.null();
  }
  if (const std::optional<Divergence>& point = diff.turning_point) {
    out.key("turning_point").begin_object().key("tick").integer(point->tick);
    write_tick(out.key("sub_step"), point->sub_step);
    write_body_name(out, "body", point->body);
    out.key("part").string(part_name(point->part)).key("explanation").string(point->explanation).end_object();
  }
}

void write_misses(JsonWriter& out, const Following& following, const std::string& letter) {
  const MissList list = list_misses(following, letter, kMostMissesInJson);
  out.key("misses").array(list.shown, [&](const ListedMiss& listed) {
    const Miss& miss = listed.miss;
    out.begin_object().key("first_tick").integer(miss.first).key("last_tick").integer(miss.last);
    out.key("rows").integer(miss.rows).key("kind").string(miss.is_drift ? "drift" : stray_key(miss.stray));
    out.key("widest_gap").number(miss.widest_gap).key("what").string(listed.what).end_object();
  });
  out.key("miss_count").integer(std::ssize(following.misses));
}

void write_diagnosis(JsonWriter& out, const Diagnosis& diagnosis) {
  const Fit& fit = diagnosis.fit;
  write_misses(out, fit.before, diagnosis.letter());
  out.key("fit").begin_object().key("side").string(diagnosis.is_of_a ? "a" : "b");
  out.key("rules").string(rules_text(fit.rules)).key("fits").boolean(fit.after.fits());
  if (fit.preset) {
    out.key("preset").string(preset_name(*fit.preset));
  }
  out.key("rivals").array(fit.rivals, [&](const Rules& rival) { out.string(rules_text(rival)); });
  out.key("text").string(fit_text(diagnosis)).end_object();
  out.key("left_over").begin_object().key("widest_gap").number(fit.after.widest_gap);
  write_misses(out, fit.after, diagnosis.letter());
  out.end_object();
}

}  // namespace

std::string diff_json(const Diff& diff, const Runs& runs) {
  JsonWriter out;
  out.begin_object().key("verdict").string(diff.verdict.text()).key("kind").string(kind_name(diff.verdict.kind));
  out.key("identical").boolean(!diff.comparison.first);
  write_side(out.key("a"), runs.a, diff, 0);
  write_side(out.key("b"), runs.b.value(), diff, 1);
  write_divergence(out, diff);
  out.key("widest_gap").number(diff.comparison.widest_gap).key("widest_tick").integer(diff.comparison.widest_tick);
  write_body_name(out, "subject", diff.subject);
  if (const BodyGap& other = diff.widest_other; other.gap > 0) {
    out.key("widest_other").begin_object();
    write_body_name(out, "body", other.body);
    out.key("gap").number(other.gap).key("tick").integer(other.tick).end_object();
  }
  out.key("switches").array(diff.switches, [&](const SwitchEffect& effect) {
    if (effect.is_cause()) {
      write_cause(out, effect);
    }
  });
  write_first_miss(out, diff);
  out.key("caveats").array(diff.caveats, [&](const std::string& caveat) { out.string(caveat); });
  if (diff.diagnosis) {
    write_diagnosis(out, *diff.diagnosis);
  }
  return out.key("link").string(diff.url).end_object().text() + "\n";
}

}  // namespace footfall
