find_path(FOOTFALL_CLI11_DIR CLI/CLI.hpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT FOOTFALL_CLI11_DIR)
  message(FATAL_ERROR "Install CLI11 (Debian: apt install libcli11-dev).")
endif()
file(COPY ${FOOTFALL_CLI11_DIR}/CLI DESTINATION ${PROJECT_BINARY_DIR}/vendor)

# All but main, so that the tests can use it too, and but the other hosts' files.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources main.cpp windows/utf8_paths.cpp)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "^(native|posix|windows)/")
elseif(WIN32)
  list(FILTER sources EXCLUDE REGEX "^(node|posix)/")
else()
  list(FILTER sources EXCLUDE REGEX "^(node|windows)/")
endif()

# Each NAME_command.cpp is a command.
set(commands ${sources})
list(FILTER commands INCLUDE REGEX "_command\\.cpp$")
list(TRANSFORM commands REPLACE "^(.*/)?(.+)\\.cpp$" "\\2")
list(SORT commands)
list(TRANSFORM commands REPLACE "(.+)" "void \\1(Arguments&)" OUTPUT_VARIABLE declarations)
list(TRANSFORM commands APPEND "(arguments)" OUTPUT_VARIABLE calls)
file(CONFIGURE OUTPUT command_list.cpp @ONLY CONTENT [[
#include "command.hpp"
namespace footfall::cli {
@declarations@;
void declare_commands(Arguments& arguments) { @calls@; }
}
]])

add_library(footfall_cli STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/command_list.cpp)
target_include_directories(footfall_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(footfall_cli PUBLIC footfall_core)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  find_package(ZLIB REQUIRED)
  target_link_libraries(footfall_cli PUBLIC Threads::Threads ZLIB::ZLIB)
endif()

add_executable(footfall main.cpp)
target_include_directories(footfall SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/vendor)
target_compile_definitions(footfall PRIVATE FOOTFALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(footfall PRIVATE footfall_cli)
if(EMSCRIPTEN)
  include(node/node.cmake)
elseif(WIN32)
  enable_language(RC)
  target_sources(footfall PRIVATE windows/footfall.rc windows/utf8_paths.cpp)
  target_link_options(footfall PRIVATE LINKER:--wrap=mbrtowc)
endif()
