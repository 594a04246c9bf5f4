# shellcheck shell=bash
# Where SDL's sources come from when it has to be built.

# Prints CMake's arguments, one a line: none, so that it fetches the pinned releases, unless
# TABIKAZE_SDL_SOURCES names a folder that holds SDL2, SDL2_image and SDL2_mixer.
sdl_source_options() {
    local sources name
    [ "${TABIKAZE_SDL_SOURCES:-pinned}" != pinned ] || return 0
    sources=$(absolute "$TABIKAZE_SDL_SOURCES")
    for name in SDL2 SDL2_image SDL2_mixer; do
        [ -f "$sources/$name/CMakeLists.txt" ] ||
            die "TABIKAZE_SDL_SOURCES has no $name/CMakeLists.txt in $sources."
        printf '%s\n' "-DFETCHCONTENT_SOURCE_DIR_$(tr '[:lower:]' '[:upper:]' <<<"$name")=$sources/$name"
    done
}

# unpack_debian_sdl FOLDER. It keeps lists of its own, so it needs no root and leaves apt's alone.
unpack_debian_sdl() {
    local draft=$1.draft name package options
    rm -rf "$draft"
    mkdir -p "$draft"/apt/{parts,lists/partial,cache}
    sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources \
        >"$draft/apt/parts/debian.sources" 2>/dev/null || true
    sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >"$draft/apt/parts/debian.list" 2>/dev/null || true
    options=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$draft/apt/parts"
        -o "Dir::State::Lists=$draft/apt/lists" -o "Dir::Cache=$draft/apt/cache")
    quietly "listing Debian's sources" apt-get "${options[@]}" update
    for name in SDL2 SDL2_image SDL2_mixer; do
        package=lib$(tr 'A-Z_' 'a-z-' <<<"$name")
        (cd "$draft/apt" && quietly "fetching $package" apt-get "${options[@]}" source --download-only "$package")
        quietly "unpacking $package" dpkg-source --no-copy -x "$draft/apt/$package"_*.dsc "$draft/$name"
    done
    rm -rf "$draft/apt"
    mv "$draft" "$1"
}

# For a cross build. Debian 12 has sources that suit, and then its mirror is all that must be in reach.
choose_sdl_sources() {
    export TABIKAZE_BUILD_SDL=ON
    if [ -z "${TABIKAZE_SDL_SOURCES:-}" ] && grep -qs '^12\.' /etc/debian_version; then
        export TABIKAZE_SDL_SOURCES=${build_dir:?}-sdl-sources
        if [ ! -d "$TABIKAZE_SDL_SOURCES" ]; then
            require dpkg-dev
            say "Fetching Debian's SDL sources"
            unpack_debian_sdl "$TABIKAZE_SDL_SOURCES"
        fi
    fi
    [ "${TABIKAZE_SDL_SOURCES:-pinned}" != pinned ] || require git
}
