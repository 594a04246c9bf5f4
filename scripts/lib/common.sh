# shellcheck shell=bash
# Sourced first by every script. All of scripts/lib must run under macOS's bash 3.2.

set -eo pipefail
# Older shells can take an empty list for an unset variable.
[ "${BASH_VERSINFO[0]}" -lt 5 ] || set -u
unset CDPATH

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Standard output belongs to the game or the tests.
say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "${0##*/}: $*"
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# Prints the first of these programs that is on PATH, if any is.
first_of() {
    local program
    for program in "$@"; do
        if has "$program"; then
            echo "$program"
            return
        fi
    done
}

absolute() {
    case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

processors() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# run_each FUNCTION NAME...: calls the function for every name, even after one fails.
run_each() {
    local action=$1 name failed="" start status
    shift
    for name in "$@"; do
        say "== $name"
        start=$SECONDS
        # Not as a condition, where bash would ignore set -e inside it.
        set +e
        (
            set -e
            "$action" "$name"
        )
        status=$?
        set -e
        [ "$status" = 0 ] || failed="$failed $name"
        say "== $name ended with status $status after $((SECONDS - start)) s"
    done
    [ -z "$failed" ] || die "failed:$failed"
}

# shellcheck source=scripts/lib/needs.sh
. "$root/scripts/lib/needs.sh"
# shellcheck source=scripts/lib/install.sh
. "$root/scripts/lib/install.sh"
# shellcheck source=scripts/lib/sdl-sources.sh
. "$root/scripts/lib/sdl-sources.sh"
# shellcheck source=scripts/lib/build.sh
. "$root/scripts/lib/build.sh"
