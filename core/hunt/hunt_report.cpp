#include "hunt/hunt_report.hpp"

#include <array>

#include "json_writer.hpp"
#include "markdown.hpp"
#include "rules_text.hpp"
#include "text.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

std::string summary_of(const HuntReport& report) {
  const std::string found =
      report.findings.empty() ? "Nothing found" : count_text(std::ssize(report.findings), "finding");
  const std::string b = report.sides.size() > 1 ? " (A) and " + rules_text(report.sides[1]) + " (B)" : "";
  const std::string doors = report.door_walks ? ", " + count_text(*report.door_walks, "walk") + " at shut doors" : "";
  const std::string shots = report.shots ? ", " + count_text(*report.shots, "shot") : "";
  return found + " in " + count_text(report.walks - report.unplaced, "walk") + (report.by_keys ? " by keys" : "") +
         doors + shots + " under " + rules_text(report.sides[0]) + b + ", seed " + std::to_string(report.seed) + ".";
}

std::string_view whose_name(Whose whose) { return std::array{"both", "a", "b"}.at(static_cast<std::size_t>(whose)); }

std::string title_of(const Finding& finding, const HuntReport& report) {
  constexpr std::array kEndings{" (A and B)", " (A)", " (B)"};
  const bool needs_ending = report.sides.size() > 1 && !is_divergence(finding.topic.oddity);
  return finding.scenario.name + (needs_ending ? kEndings.at(static_cast<std::size_t>(finding.topic.whose)) : "");
}

}  // namespace

std::string hunt_text(const HuntReport& report) {
  std::string text;
  for (const auto& [finding, file, verdict, url] : report.findings) {
    text += file + ": " + title_of(finding, report) + "; seen in " + count_text(finding.sightings, "walk") +
            ", shrunk to " + count_text(finding.scenario.total_ticks(), "tick") + "\n";
    text.append("  ").append(verdict).append("\n  ").append(url).append("\n");
  }
  return text + (report.left_out.empty() ? "" : report.left_out + "\n") + summary_of(report) + "\n";
}

std::string hunt_json(const HuntReport& report) {
  JsonWriter out;
  out.begin_object().key("format").string(kHuntFormat).key("seed").integer(report.seed);
  out.key("walks").integer(report.walks).key("unplaced").integer(report.unplaced);
  out.key("rules").array(report.sides, [&](const Rules& rules) { out.string(rules_text(rules)); });
  if (report.by_keys) {
    out.key("keys").boolean(true);
  }
  if (report.door_walks) {
    out.key("door_walks").integer(*report.door_walks);
  }
  if (report.shots) {
    out.key("shots").integer(*report.shots);
  }
  if (!report.left_out.empty()) {
    out.key("left_out").string(report.left_out);
  }
  out.key("findings").array(report.findings, [&](const WrittenFinding& written) {
    const auto& [finding, file, verdict, url] = written;
    out.line_break().begin_object().key("kind").string(oddity_name(finding.topic.oddity));
    out.key("side").string(whose_name(finding.topic.whose)).key("title").string(finding.scenario.name);
    out.key("sightings").integer(finding.sightings).key("scenario").string(file);
    out.key("ticks").integer(finding.scenario.total_ticks()).key("tick").integer(finding.tick);
    out.key("verdict").string(verdict).key("link").string(url).end_object();
  });
  return out.end_object().text() + "\n";
}

std::string hunt_markdown(const HuntReport& report) {
  std::string text = "## Footfall hunt\n\n" + markdown_text(summary_of(report)) + "\n";
  if (!report.left_out.empty()) {
    text += "\n" + markdown_text(report.left_out) + "\n";
  }
  if (!report.findings.empty()) {
    text += "\n| Finding | Walks | Ticks | Verdict | Scenario |\n| --- | ---: | ---: | --- | --- |\n";
  }
  for (const auto& [finding, file, verdict, url] : report.findings) {
    text += "| " + markdown_link(markdown_text(title_of(finding, report)), url) + " | " +
            std::to_string(finding.sightings) + " | " + std::to_string(finding.scenario.total_ticks()) + " | " +
            markdown_text(verdict) + " | " + markdown_text(file) + " |\n";
  }
  return printable(text, "\n");
}

}  // namespace footfall
