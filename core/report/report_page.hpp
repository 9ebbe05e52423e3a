#pragma once

#include <string_view>

namespace footfall {

/// page/report.html with its style and scripts put in by the build, and `"RESULTS"` where the data goes.
std::string_view report_page();

}  // namespace footfall
