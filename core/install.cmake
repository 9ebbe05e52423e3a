# `cmake --install` gives the command, and footfall::core and footfall::c for find_package(footfall).
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/footfall)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/footfall)

add_library(footfall::core ALIAS footfall_core)
set_target_properties(footfall_core PROPERTIES EXPORT_NAME core)
target_include_directories(footfall_core INTERFACE $<INSTALL_INTERFACE:${headers}>)
target_compile_features(footfall_core INTERFACE cxx_std_20)
# The headers hold arithmetic too, and the linker may keep a user's copy of an inline function in place of ours.
target_compile_options(footfall_core INTERFACE -ffp-contract=off)

# Header names are unique across the layers, so they share one folder.
list(TRANSFORM FOOTFALL_LAYERS APPEND / OUTPUT_VARIABLE layer_folders)
install(DIRECTORY ${layer_folders} DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp)
install(FILES capi/footfall.h TYPE INCLUDE)

install(TARGETS footfall)
install(TARGETS footfall_core footfall_c EXPORT footfall INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT footfall NAMESPACE footfall:: FILE footfallConfig.cmake DESTINATION ${package})
write_basic_package_version_file(footfallConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/footfallConfigVersion.cmake DESTINATION ${package})
