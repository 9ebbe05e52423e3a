# A copy, because the system's include folder on a WASM compile would bring the system's stdint.h with it.
find_path(FOOTFALL_JSON_DIR nlohmann/json.hpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT FOOTFALL_JSON_DIR)
  message(FATAL_ERROR "Install nlohmann/json (Debian: apt install nlohmann-json3-dev).")
endif()
file(COPY ${FOOTFALL_JSON_DIR}/nlohmann DESTINATION ${PROJECT_BINARY_DIR}/vendor)
target_include_directories(footfall_formats SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/vendor)
