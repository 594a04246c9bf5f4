cmake_minimum_required(VERSION 3.18)
project(Tabikaze VERSION 0.1.0 LANGUAGES C)

option(TABIKAZE_GAME "Build the game, and not just the libraries that need no SDL" ON)
option(TABIKAZE_TESTS "Build the tests (needs cmocka)" OFF)
option(TABIKAZE_WERROR "Treat warnings in src/ as errors" OFF)
set(TABIKAZE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

if(ANDROID)
  set(TABIKAZE_HOST android)
elseif(IOS)
  set(TABIKAZE_HOST ios)
elseif(EMSCRIPTEN)
  set(TABIKAZE_HOST web)
else()
  set(TABIKAZE_HOST desktop)
endif()

if(TABIKAZE_GAME)
  include(cmake/Dependencies.cmake)
endif()
include(cmake/Modules.cmake)

# Each folder of src/ and what it may use. Dependencies run one way, down this list.
tabikaze_module(movement)
tabikaze_module(base USES movement)
tabikaze_module(stage USES base)
tabikaze_module(sim USES stage)
tabikaze_module(input USES base)
tabikaze_module(store USES input sim)
tabikaze_module(gfx USES base)
tabikaze_module(view USES gfx sim)
tabikaze_module(sound USES sim)
tabikaze_module(ui USES view sound store)

include(cmake/MovementLibrary.cmake)
if(NOT TABIKAZE_GAME)
  return()
endif()

tabikaze_module(platform USES base)
target_sources(tabikaze_platform PRIVATE src/platform/hosts/${TABIKAZE_HOST}.c)
target_link_libraries(tabikaze_platform PUBLIC tabikaze_sdl)
tabikaze_module(app USES ui platform)
target_compile_definitions(tabikaze_app PUBLIC TABIKAZE_VERSION="${PROJECT_VERSION}")

# The target `tabikaze`, in the form that this host runs.
include(platforms/${TABIKAZE_HOST}/Game.cmake)

if(TABIKAZE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools/balance)
  add_subdirectory(tools/bench)
endif()
