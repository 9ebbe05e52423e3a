cmake_minimum_required(VERSION 3.25)
project(footfall VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(FOOTFALL_TESTS "Build the native tests" ${PROJECT_IS_TOP_LEVEL})
# Most of a compile goes on the standard library, so this builds several times as fast from nothing.
option(FOOTFALL_JOIN_LAYERS "Compile each layer of core as one file" OFF)

# A fused multiply-add rounds once where the physics rounds twice, and native and WASM would part.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wno-missing-field-initializers)
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions)
  # Binaryen would inline every function that has one caller, and so pull a tick's rare cases back into its common one.
  # A quick link does not run Binaryen, unless it is given an option.
  if(NOT CMAKE_EXE_LINKER_FLAGS_RELEASE STREQUAL "-O1")
    add_link_options(-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
  endif()
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
  add_subdirectory(tests/bits)
elseif(FOOTFALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
