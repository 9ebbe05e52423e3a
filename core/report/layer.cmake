# The HTML report's page goes into the program as one text, so that writing a report needs no other file.
set(page ${CMAKE_CURRENT_SOURCE_DIR}/report/page)
set(scripts dom.js geometry.js stage.js timeline.js report.js)
set(styles colours.css report.css)
set(sources report.html ${styles} ${scripts})
list(TRANSFORM sources PREPEND ${page}/)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})

# A module on disk cannot import another, so they are joined, each after those that it imports.
set(script "")
foreach(name IN LISTS scripts)
  file(READ ${page}/${name} text)
  string(REGEX REPLACE "import {[^}]*} from '[^']*';\n" "" text "${text}")
  string(APPEND script "${text}")
endforeach()
file(READ ${page}/report.html html)
foreach(name IN LISTS styles)
  file(READ ${page}/${name} style)
  string(REPLACE "<link rel=\"stylesheet\" href=\"${name}\">" "<style>\n${style}</style>" html "${html}")
endforeach()
string(REPLACE [[<script type="module" src="report.js">]] "<script type=\"module\">\n${script}" html "${html}")

file(CONFIGURE OUTPUT report_page.cpp @ONLY CONTENT [[
#include "report/report_page.hpp"

std::string_view footfall::report_page() { return R"html(@html@)html"; }
]])
target_sources(footfall_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/report_page.cpp)
