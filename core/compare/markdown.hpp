#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "side.hpp"

namespace footfall {

/// A user's text on one line, such that Markdown shows it as it is, in a table's cell too.
std::string markdown_text(std::string_view text);

/// `[label](url)`. The label is Markdown already.
std::string markdown_link(std::string_view label, std::string_view url);

/// For pasting into a review: the question, the verdict, a small table, the rules fitted to a recording, and the link.
std::string review_markdown(const Scenario& scenario, const Runs& runs, std::string_view url);
/// The same, with the gap that matters in metres.
std::string review_markdown(const Scenario& scenario, const Runs& runs, std::string_view url,
                            std::optional<float> tolerance);
/// The same about one body. With no name, the verdict is about any, and the table is the mover's.
std::string review_markdown(const Scenario& scenario, const Runs& runs, std::string_view url,
                            std::optional<float> tolerance, const std::string& subject);

}  // namespace footfall
