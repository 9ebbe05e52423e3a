# A copy, because the system's include folder on a WASM compile would bring the system's stdint.h with it.
find_path(FOOTFALL_UTF8_DIR utf8/checked.h PATHS /usr/include PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT FOOTFALL_UTF8_DIR)
  message(FATAL_ERROR "Install UTF8-CPP (Debian: apt install libutfcpp-dev).")
endif()
file(COPY ${FOOTFALL_UTF8_DIR}/utf8 DESTINATION ${PROJECT_BINARY_DIR}/vendor)
target_include_directories(footfall_base SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/vendor)
