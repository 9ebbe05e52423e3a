#include "markdown.hpp"

#include <algorithm>
#include <initializer_list>

#include "body_rows.hpp"
#include "body_view.hpp"
#include "comparison.hpp"
#include "crowd_account.hpp"
#include "diagnosis_text.hpp"
#include "motion.hpp"
#include "verdict.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// A forge turns some text into a link or a mention however it is escaped. This has no width, and parts it.
constexpr std::string_view kWordJoiner = "&#8288;";

constexpr const char* kUnknown = "not recorded";
constexpr std::size_t kMostMissesInComment = 5;

bool would_link(std::string_view before, char c) {
  return before.ends_with('@') || before.ends_with('#') || (before.ends_with(':') && c != ' ') ||
         ((before.ends_with("www") || before.ends_with("WWW")) && c == '.');
}

std::string side_row(std::string_view letter, const Scenario& scenario, const SideRun& run, BodyIndex body) {
  const std::string start = "| " + std::string(letter) + " | " + markdown_text(side_name(run.side)) + " | ";
  const Stay stay(as_played(scenario, run.side), body, trace_about(scenario, run.trace, body));
  const Trace& trace = stay.trace;
  if (trace.empty()) {
    return start + "not placed | | | | |\n";
  }
  const Motion motion = measure_motion(stay.scenario, trace);
  // A count is true only of a trace that has these keys on every tick.
  const auto count = [&](std::size_t events, std::initializer_list<RowKey> keys) {
    const auto has_keys = [&](const TraceRow& row) {
      return std::all_of(keys.begin(), keys.end(), [&](RowKey key) { return row.has(key); });
    };
    return (std::all_of(trace.begin(), trace.end(), has_keys) ? std::to_string(events) : kUnknown) + " | ";
  };
  const TraceRow& last = trace.back();
  return start + (coverage_of(trace).skipped_ticks > 0 ? "at least " : "") + length_text(motion.distance) + " | " +
         count(motion.stalls.size(), {RowKey::vel, RowKey::contact, RowKey::walkable, RowKey::sliding}) +
         count(motion.contact_losses.size(), {RowKey::contact}) + count(motion.cell_changes.size(), {RowKey::cell}) +
         (last.has(RowKey::cell) ? short_cell_text(last.position.cell) : kUnknown) + " |\n";
}

std::string miss_items(const std::string& heading, const Following& following, const std::string& letter) {
  const MissList list = list_misses(following, letter, kMostMissesInComment);
  std::string text;
  for (const ListedMiss& listed : list.shown) {
    text += "- " + markdown_text(listed.when + ": " + listed.what) + "\n";
  }
  text += list.more > 0 ? "- and " + std::to_string(list.more) + " more\n" : "";
  return text.empty() ? "" : "\n" + heading + "\n\n" + text;
}

std::string diagnosis_markdown(const Scenario& scenario, const Runs& runs, std::optional<float> tolerance) {
  Worlds worlds(scenario);
  const bool differ = runs.b && first_mismatch(runs.a.trace, runs.b->trace);
  const std::optional<Diagnosis> diagnosis = differ ? diagnose(scenario, runs, worlds, tolerance) : std::nullopt;
  if (!diagnosis) {
    return "";
  }
  const std::string letter = diagnosis->letter();
  return miss_items(markdown_text(restart_text(*diagnosis)), diagnosis->fit.before, letter) + "\n" +
         markdown_text(fit_text(*diagnosis)) + "\n" +
         (diagnosis->changes_rules() ? miss_items("Left over:", diagnosis->fit.after, letter) : "");
}

}  // namespace

std::string markdown_text(std::string_view text) {
  constexpr std::string_view kMarks = "\\`*_[]|~#$!";
  std::string shown;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (would_link(text.substr(0, i), c)) {
      shown += kWordJoiner;
    }
    if (c == '<' || c == '>') {
      shown += c == '<' ? "&lt;" : "&gt;";
    } else if (c == '&') {
      shown += "&amp;";
    } else if (kMarks.find(c) != std::string_view::npos) {
      shown += {'\\', c};
    } else {
      shown += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return shown;
}

std::string markdown_link(std::string_view label, std::string_view url) {
  constexpr std::string_view kEndsALink = "()<>|\\\"";
  std::string address;
  for (const char c : url) {
    const auto byte = static_cast<unsigned char>(c);
    const bool unsafe = byte <= ' ' || kEndsALink.find(c) != std::string_view::npos;
    address += unsafe ? "%" + hex_text(byte, 2).substr(2) : std::string(1, c);
  }
  return "[" + std::string(label) + "](" + address + ")";
}

std::string review_markdown(const Scenario& scenario, const Runs& runs, std::string_view url) {
  return review_markdown(scenario, runs, url, std::nullopt);
}

std::string review_markdown(const Scenario& scenario, const Runs& runs, std::string_view url,
                            std::optional<float> tolerance) {
  return review_markdown(scenario, runs, url, tolerance, "");
}

std::string review_markdown(const Scenario& scenario, const Runs& runs, std::string_view url,
                            std::optional<float> tolerance, const std::string& subject) {
  const BodyIndex body = subject_index(scenario, subject);
  const float allowed = tolerance.value_or(usual_tolerance(runs));
  std::string text = scenario.name.empty() ? "" : "### " + markdown_text(scenario.name) + "\n\n";
  text += markdown_text(make_verdict(scenario, runs, allowed, subject).text()) + "\n\n";
  if (!scenario.bodies.empty()) {
    text += "The table is about " + markdown_text(body_text(scenario, scenario.body(body).name)) + ".\n\n";
  }
  text += "| Side | Rules or trace | Ground covered | Stalled ticks | Contact losses | Cell changes | Last cell |\n";
  text += "| --- | --- | ---: | ---: | ---: | ---: | --- |\n";
  text += side_row("A", scenario, runs.a, body);
  if (runs.b) {
    text += side_row("B", scenario, *runs.b, body);
  }
  for (const std::string& caveat : caveats(scenario, runs, allowed)) {
    text += "\n" + markdown_text(caveat) + "\n";
  }
  text += diagnosis_markdown(scenario, runs, tolerance);
  return url.empty() ? text : text + "\n" + markdown_link("Open in Footfall", url) + "\n";
}

}  // namespace footfall
