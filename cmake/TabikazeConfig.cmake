# Read by find_package(Tabikaze). Defines Tabikaze::movement.
include("${CMAKE_CURRENT_LIST_DIR}/TabikazeTargets.cmake")
