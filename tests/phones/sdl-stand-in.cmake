# Stands in for the CMake project of SDL2 or an add-on, which would need a phone's SDK. It has the same
# targets with the real headers, whose SDL_config.h suits both phones, and no code.

get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
add_library(${name}-static INTERFACE)
add_library(${name}::${name}-static ALIAS ${name}-static)
target_include_directories(${name}-static INTERFACE . include)

if(name STREQUAL "SDL2")
  add_library(SDL2main STATIC src/main/uikit/SDL_uikit_main.c)
  add_library(SDL2::SDL2main ALIAS SDL2main)
  target_link_libraries(SDL2main PRIVATE SDL2-static)
endif()
