# shellcheck shell=bash
# The shipped music and effects have the right length, loudness and loop points.

require scipy oggdec
"${root:?}/scripts/make-sound" --check
