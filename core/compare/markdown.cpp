#include "markdown.hpp"

#include "comparison.hpp"
#include "motion.hpp"
#include "verdict.hpp"
#include "wording.hpp"

namespace footfall {
namespace {

/// A forge turns some text into a link or a mention however it is escaped. This has no width, and parts it.
constexpr std::string_view kWordJoiner = "&#8288;";

bool would_link(std::string_view before, char c) {
  return before.ends_with('@') || before.ends_with('#') || (before.ends_with(':') && c != ' ') ||
         ((before.ends_with("www") || before.ends_with("WWW")) && c == '.');
}

std::string side_row(std::string_view letter, const Scenario& scenario, const SideRun& run) {
  const std::string start = "| " + std::string(letter) + " | " + markdown_text(side_name(run.side)) + " | ";
  if (run.trace.empty()) {
    return start + "not placed | | | | |\n";
  }
  const Motion motion = measure_motion(scenario, run.trace);
  return start + length_text(motion.distance) + " | " + std::to_string(motion.stalls.size()) + " | " +
         std::to_string(motion.contact_losses.size()) + " | " + std::to_string(motion.cell_changes.size()) + " | " +
         short_cell_text(run.trace.back().position.cell) + " |\n";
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
  std::string text = scenario.name.empty() ? "" : "### " + markdown_text(scenario.name) + "\n\n";
  text += markdown_text(make_verdict(scenario, runs).text()) + "\n\n";
  text += "| Side | Rules or trace | Ground covered | Stalled ticks | Contact losses | Cell changes | Last cell |\n";
  text += "| --- | --- | ---: | ---: | ---: | ---: | --- |\n";
  text += side_row("A", scenario, runs.a);
  if (runs.b) {
    text += side_row("B", scenario, *runs.b);
  }
  return url.empty() ? text : text + "\n" + markdown_link("Open in Footfall", url) + "\n";
}

}  // namespace footfall
