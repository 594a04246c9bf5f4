# What cpack makes of the installed game. The movement library is left out.

if(NOT PROJECT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  return()
endif()

string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" system)
string(REPLACE amd64 x86_64 system ${system})

set(CPACK_PACKAGE_NAME tabikaze)
set(CPACK_PACKAGE_FILE_NAME tabikaze-${PROJECT_VERSION}-${system})
set(CPACK_PACKAGE_CONTACT "The Tabikaze contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${TABIKAZE_SUMMARY})
set(CPACK_PACKAGE_DESCRIPTION "A traveller in a straw hat flies through folk toys and spirits.
Steer by mouse, touch, keys, pad or gyro, under either of two movement rules.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Whatever the packager's umask is.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

include(CPack)
