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

# Only the listed headers are installed, since each is a promise. The list names them as a program includes them. Names
# are unique across the layers, so a header can move to another layer and still be installed in the same place.
file(STRINGS installed_headers.txt names)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS installed_headers.txt)
foreach(name IN LISTS names)
  unset(header)
  find_file(header ${name} PATHS ${below} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  cmake_path(GET name PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${headers}/${folder})
endforeach()
install(FILES capi/footfall.h TYPE INCLUDE)

install(TARGETS footfall)
install(TARGETS footfall_core footfall_c EXPORT footfall INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT footfall NAMESPACE footfall:: FILE footfallConfig.cmake DESTINATION ${package})
write_basic_package_version_file(footfallConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/footfallConfigVersion.cmake DESTINATION ${package})
