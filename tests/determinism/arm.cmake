# A toolchain file: a static program for 64-bit ARM Linux, which QEMU can run as it is.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

set(CMAKE_FIND_ROOT_PATH /usr/aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
# pkg-config would offer SDL the build machine's libraries.
set(ENV{PKG_CONFIG_LIBDIR} /usr/aarch64-linux-gnu/lib/pkgconfig)
# So does the compiler, whose last place to look for headers is /usr/include.
set(SDL_LIBSAMPLERATE OFF CACHE INTERNAL "")

set(SDL_CCACHE OFF CACHE INTERNAL "")
set(CMAKE_PROJECT_SDL2_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/quick_sdl.cmake)
