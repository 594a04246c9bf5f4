# shellcheck shell=bash
# A zip for 64-bit Windows, with SDL linked in. Cross-compiles, unless run in MSYS2.

folder=${build_dir:?}-windows
options=(-DCMAKE_BUILD_TYPE=Release)
case $(uname -s) in
MINGW* | MSYS*) ;;
*)
    require cmake build-tool mingw
    options+=("-DCMAKE_TOOLCHAIN_FILE=${root:?}/platforms/desktop/windows/mingw.cmake")
    ;;
esac
choose_sdl_sources
configure "$folder" "${options[@]}" "$@"
build "$folder" --target tabikaze
pack "$folder" ZIP
