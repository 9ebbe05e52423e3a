#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/check_result.hpp"
#include "side.hpp"

// A check's results, written out. None holds a time or a machine's name, so the same results give the same bytes.

namespace footfall {

std::string junit_report(const std::vector<CheckResult>& results);

/// For a pull request's summary. It leads with what fails, and fits in a GitHub comment by leaving out links and rows.
std::string markdown_report(const std::vector<CheckResult>& results);

/// One file that needs no network, in which each result that has a figure can be played.
std::string html_report(const std::vector<CheckResult>& results);

/// What the HTML report draws of one run or two: the verdict, the traces and the geometry near them. Its player
/// knows only a mover, so this is empty for a scenario with bodies or a camera.
std::string figure_json(const Scenario& scenario, const Runs& runs);

/// The HTML report's player for one figure, paused on `tick` if there is one, with any `text` below it.
std::string moment_page(const std::string& figure, std::optional<std::int64_t> tick, const std::string& url,
                        const std::string& text);

/// Such a page for runs that the player cannot show: it has only the verdict and the link.
std::string verdict_page(const std::string& title, const std::string& verdict, const std::string& url);

/// Another port's score for each feature, as a table that reads in a terminal and as Markdown. Empty for no scores.
std::string score_table(const std::vector<CheckResult>& results);

}  // namespace footfall
