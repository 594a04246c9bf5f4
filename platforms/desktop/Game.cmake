# The game as a desktop program.

add_executable(tabikaze src/main.c)
target_link_libraries(tabikaze PRIVATE tabikaze_app tabikaze_warnings)
if(TARGET SDL2::SDL2main)
  target_link_libraries(tabikaze PRIVATE SDL2::SDL2main)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Assets.cmake)
