# Tabikaze::movement, for other projects: by add_subdirectory, or installed and by find_package.

add_library(Tabikaze::movement ALIAS tabikaze_movement)
set_target_properties(tabikaze_movement PROPERTIES EXPORT_NAME movement POSITION_INDEPENDENT_CODE ON)

if(TABIKAZE_GAME AND NOT TABIKAZE_HOST STREQUAL "desktop")
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tabikaze)
write_basic_package_version_file(TabikazeConfigVersion.cmake COMPATIBILITY SameMinorVersion)

install(TARGETS tabikaze_movement EXPORT Tabikaze
  ARCHIVE COMPONENT movement
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/tabikaze TYPE INCLUDE COMPONENT movement)
install(EXPORT Tabikaze NAMESPACE Tabikaze:: FILE TabikazeTargets.cmake
  DESTINATION ${package_folder} COMPONENT movement)
install(FILES cmake/TabikazeConfig.cmake ${PROJECT_BINARY_DIR}/TabikazeConfigVersion.cmake LICENSE
  DESTINATION ${package_folder} COMPONENT movement)
