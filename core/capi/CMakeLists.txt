add_library(footfall_c SHARED footfall.cpp bodies.cpp c_values.cpp)
add_library(footfall::c ALIAS footfall_c)
target_include_directories(footfall_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_definitions(footfall_c PRIVATE FOOTFALL_BUILDING FOOTFALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(footfall_c PRIVATE footfall_core)
# The API only grows, so its SOVERSION stays at 1.
set_target_properties(footfall_c PROPERTIES
  OUTPUT_NAME footfall
  EXPORT_NAME c
  SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(LINUX)
  target_link_options(footfall_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
elseif(WIN32)
  # C# and LoadLibrary look for footfall.dll, and MinGW would name it libfootfall.dll.
  set_target_properties(footfall_c PROPERTIES PREFIX "")
endif()
