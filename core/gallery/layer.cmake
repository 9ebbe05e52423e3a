# The gallery's scenarios are the goldens themselves, so that the page shows what the tests check.
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/fixtures/gallery/*.scenario.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scenarios})

set(rows "")
foreach(scenario IN LISTS scenarios)
  get_filename_component(name ${scenario} NAME)
  string(REPLACE ".scenario.json" "" name ${name})
  file(READ ${scenario} text)
  string(APPEND rows "    GalleryFile{\"${name}\", R\"json(${text})json\"},\n")
endforeach()

file(CONFIGURE OUTPUT gallery_files.cpp @ONLY CONTENT [[
#include "gallery_files.hpp"

#include <array>

namespace footfall {

static constexpr std::array kFiles{
@rows@};

std::span<const GalleryFile> gallery_files() { return kFiles; }

}  // namespace footfall
]])
target_sources(footfall_gallery PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gallery_files.cpp)
