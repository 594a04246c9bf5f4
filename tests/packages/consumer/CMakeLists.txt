# Another project that uses the installed movement library.
cmake_minimum_required(VERSION 3.18)
project(Consumer C)

find_package(Tabikaze 0.1 REQUIRED)
add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE Tabikaze::movement)
