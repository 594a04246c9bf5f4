# shellcheck shell=bash
# scripts/play and scripts/test, against mock package managers.

"${root:?}/tests/scripts/test_scripts.sh"
