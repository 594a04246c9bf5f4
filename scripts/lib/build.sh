# shellcheck shell=bash
# Configuring, building and running the tests, in any build folder.

# Other configurations go beside it, in "$build_dir-NAME".
# shellcheck disable=SC2034,SC2154 # Used by the scripts; root is set by common.sh.
build_dir=$(absolute "${TABIKAZE_BUILD_DIR:-$root/build}")

# quietly WHAT COMMAND...: shows the command's output only if it fails.
quietly() {
    local what=$1 output
    shift
    if ! output=$("$@" 2>&1 </dev/null); then
        say "$output"
        die "$what failed."
    fi
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$1 options sources source
    shift
    options=(-S "$root" -B "$folder")
    if [ ! -f "$folder/CMakeCache.txt" ]; then
        say "Setting up $folder"
        if [ -z "${CMAKE_GENERATOR:-}" ] && has ninja; then
            options+=(-G Ninja)
        fi
    fi
    if must_build_sdl; then
        options+=(-DTABIKAZE_BUILD_SDL=ON)
        sources=$(sdl_source_options)
        while IFS= read -r source; do
            [ -z "$source" ] || options+=("$source")
        done <<<"$sources"
        grep -qs '^SDL_STATIC:' "$folder/CMakeCache.txt" ||
            say "Fetching and building SDL, which takes some minutes the first time"
    elif [ -n "${TABIKAZE_BUILD_SDL:-}" ]; then
        options+=(-DTABIKAZE_BUILD_SDL=OFF)
    fi
    quietly "configuring" cmake "${options[@]}" "$@"
}

# build FOLDER [CMAKE BUILD OPTION...]
build() {
    quietly "building" cmake --build "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(processors)}"
}

# pack FOLDER GENERATOR: runs cpack, and moves the package that it makes into $dist_dir.
pack() {
    local staging=$1/package package
    rm -rf "$staging"
    quietly "packing" cpack --config "$1/CPackConfig.cmake" -G "$2" -B "$staging"
    for package in "$staging"/tabikaze*; do
        mv "$package" "${dist_dir:?}"
        say "Made $dist_dir/${package##*/}"
    done
}

# CTest counts a program as passed even when cmocka skipped every case in it.
report_skipped() {
    awk '
        /^[0-9]+\/[0-9]+ Test: / { program = $3 }
        /^\[  SKIPPED \] [^ ]+$/ && !seen[program, $4]++ { cases[++count] = program ": " $4 }
        END {
            if (count) printf "\nSkipped cases: %d (-V shows why)\n", count
            for (i = 1; i <= count; i++) print "    " cases[i]
        }' "$1"
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    local folder=$1 log=$1/Testing/Temporary/LastTest.log status=0
    shift
    if [ -n "${TABIKAZE_IMU_DIR:-}" ]; then
        [ -d "$TABIKAZE_IMU_DIR" ] || die "TABIKAZE_IMU_DIR is not a folder: $TABIKAZE_IMU_DIR"
        # The tests run in the build folder.
        TABIKAZE_IMU_DIR=$(absolute "$TABIKAZE_IMU_DIR")
    fi
    rm -f "$log"
    (cd "$folder" && ctest --parallel "${CTEST_PARALLEL_LEVEL:-$(processors)}" \
        --output-on-failure --no-tests=error "$@") || status=$?
    [ ! -f "$log" ] || report_skipped "$log"
    return "$status"
}
