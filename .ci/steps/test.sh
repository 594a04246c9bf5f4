# shellcheck shell=bash

# Without it, the case that compares browsers' motion sensors is skipped.
require node
"${root:?}/scripts/test"
