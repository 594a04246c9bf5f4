# shellcheck shell=bash
# Running Windows programs, for the tests.

# Makes a Windows of the build's own, whose user has a name that isn't ASCII.
start_wine() {
    require wine
    export LC_ALL=C.UTF-8 USER="Zoë 測試" WINEPREFIX=${build_dir:?}-wine WINEDEBUG=-all
    # Without these it offers to download Mono and Gecko, and adds to the desktop's menus.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    mkdir -p "$WINEPREFIX"
    # It stays up between programs, each of which would otherwise wait for a start.
    wineserver --persistent=30 </dev/null >/dev/null 2>&1 || true
    wineboot </dev/null >/dev/null 2>&1 || die "Wine would not start in $WINEPREFIX."
}

stop_wine() {
    wineserver --kill || true
}
