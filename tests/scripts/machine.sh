# shellcheck shell=bash
# A pretend machine: a PATH that holds only basic tools and links to mock.sh.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
machine="$scratch/a machine"
project="$machine/the project"

# new_machine [PROGRAM...]: a Linux machine with a copy of the scripts, whose user is root.
new_machine() {
    local tool
    rm -rf "$machine"
    mkdir -p "$machine"/{bin,modules,dri,"home folder"} "$project"
    cp -R "$here/../../scripts" "$project"
    cp "$here/mock.sh" "$machine"
    ln -s "$BASH" "$machine/bin/bash"
    for tool in awk cat dirname env ln mkdir rm; do
        ln -s "$(command -v "$tool")" "$machine/bin"
    done
    : >"$machine/calls"
    add_programs id uname "$@"
}

add_programs() {
    local program
    for program in "$@"; do
        ln -sf "$machine/mock.sh" "$machine/bin/$program"
    done
}

# add_modules VERSION MODULE...: for pkg-config to find.
add_modules() {
    local version=$1 module
    shift
    for module in "$@"; do
        echo "$version" >"$machine/modules/$module"
    done
}

# run [NAME=VALUE...] SCRIPT [OPTION...]: fills the files out, err, status and calls.
run() {
    local status=0 settings=(PATH="$machine/bin" MACHINE="$machine" LIBGL_DRIVERS_PATH="$machine/dri")
    while [[ $1 == *=* ]]; do
        settings+=("$1")
        shift
    done
    : >"$machine/calls"
    (cd "$machine/home folder" && env -i "${settings[@]}" "../the project/scripts/$1" "${@:2}") \
        >"$machine/out" 2>"$machine/err" </dev/null || status=$?
    echo "$status" >"$machine/status"
}

fail() {
    echo "    $*"
    tail -n 20 "$machine"/{out,err,calls} | sed 's/^/        /'
    exit 1
}

expect() {
    grep -qF -- "$2" "$machine/$1" || fail "$1 lacks: $2"
}

expect_no() {
    ! grep -qF -- "$2" "$machine/$1" || fail "$1 has: $2"
}

expect_exactly() {
    [ "$(cat "$machine/$1")" = "$2" ] || fail "$1 is not: $2"
}
