# The programs that scripts/bench runs. See docs/performance.md.
add_executable(bench_ticks EXCLUDE_FROM_ALL ticks.c)
target_link_libraries(bench_ticks PRIVATE tabikaze_app tabikaze_warnings)
set_target_properties(bench_ticks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_empty EXCLUDE_FROM_ALL empty.c)
target_link_libraries(bench_empty PRIVATE tabikaze_sdl tabikaze_warnings)
set_target_properties(bench_empty PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
