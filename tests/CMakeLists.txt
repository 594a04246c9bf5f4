# Each tests/FOLDER/test_*.c is a cmocka program; the folder's other .c files are its helpers.

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Every object of the module is linked, with only what the module says it uses, so a dependency in
# the wrong direction fails here.
function(tabikaze_tests folder module)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  foreach(source IN LISTS programs)
    get_filename_component(name ${source} NAME_WE)
    string(REGEX REPLACE "^test_" "${folder}_" name ${name})
    add_executable(${name} ${source} ${helpers} $<TARGET_OBJECTS:tabikaze_${module}>)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${name} PRIVATE
      _DEFAULT_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}" GAME_DIR="${PROJECT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE tabikaze_${module} PkgConfig::CMOCKA)
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

foreach(module movement base stage sim input store gfx view sound ui platform app)
  tabikaze_tests(${module} ${module})
endforeach()
# These run the built game as a player or a script would.
tabikaze_tests(program base)
