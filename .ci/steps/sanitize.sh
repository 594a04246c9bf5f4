# shellcheck shell=bash
# The tests again, under AddressSanitizer and UBSan.

folder=${build_dir:?}-sanitize
require_tests
configure "$folder" -DTABIKAZE_TESTS=ON -DTABIKAZE_SANITIZE=address,undefined
build "$folder"
export UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}
run_tests "$folder"
