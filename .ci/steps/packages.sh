# shellcheck shell=bash
# The desktop packages are made, unpacked and played.

test_package() {
    "${root:?}/tests/packages/test_$1.sh"
}

run_each test_package linux install windows
