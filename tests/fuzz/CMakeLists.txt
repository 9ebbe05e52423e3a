add_library(footfall_fuzz_targets STATIC targets.cpp seeds.cpp)
target_link_libraries(footfall_fuzz_targets PUBLIC footfall_test_support)

# The seeds, and every input that a fuzzer once broke something with, as ordinary tests.
add_executable(fuzz_tests replay_test.cpp)
target_link_libraries(fuzz_tests PRIVATE footfall_fuzz_targets GTest::gtest_main)
add_test(NAME fuzz COMMAND fuzz_tests --gtest_brief=1)
set_tests_properties(fuzz PROPERTIES ENVIRONMENT "FOOTFALL_SOURCE_DIR=${PROJECT_SOURCE_DIR}")

add_executable(fuzz_seeds EXCLUDE_FROM_ALL write_seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE footfall_fuzz_targets)

# NAME_fuzzer runs the target that it is named for. The `fuzz` preset builds them.
add_library(footfall_fuzz_entry OBJECT EXCLUDE_FROM_ALL entry.cpp)
target_link_libraries(footfall_fuzz_entry PUBLIC footfall_fuzz_targets)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  foreach(name dat dump capture log location link world scenario trace pcap messages plain_log position_log sql)
    add_executable(${name}_fuzzer)
    target_link_libraries(${name}_fuzzer PRIVATE footfall_fuzz_entry -fsanitize=fuzzer)
  endforeach()
endif()
