# The target tabikaze_sdl: SDL2, SDL2_image and SDL2_mixer from the system.

add_library(tabikaze_sdl INTERFACE)
find_package(SDL2 2.26 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
target_link_libraries(tabikaze_sdl INTERFACE SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2::SDL2)
