# shellcheck shell=bash
# Where SDL's sources come from when it has to be built.

# Prints CMake's arguments, one a line: none, so that it fetches the pinned releases, unless
# TABIKAZE_SDL_SOURCES names a folder that holds SDL2, SDL2_image and SDL2_mixer.
sdl_source_options() {
    local sources name
    [ -n "${TABIKAZE_SDL_SOURCES:-}" ] || return 0
    sources=$(absolute "$TABIKAZE_SDL_SOURCES")
    for name in SDL2 SDL2_image SDL2_mixer; do
        [ -f "$sources/$name/CMakeLists.txt" ] ||
            die "TABIKAZE_SDL_SOURCES has no $name/CMakeLists.txt in $sources."
        printf '%s\n' "-DFETCHCONTENT_SOURCE_DIR_$(tr '[:lower:]' '[:upper:]' <<<"$name")=$sources/$name"
    done
}
