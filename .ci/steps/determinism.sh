# shellcheck shell=bash
# It reuses the builds of the warnings, packages and web steps.

"${root:?}/tests/determinism/test_same_game.sh"
