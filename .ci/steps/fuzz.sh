# shellcheck shell=bash
# Every parser's fuzz target, briefly and with a fixed seed.

"${root:?}/scripts/fuzz" --brief
