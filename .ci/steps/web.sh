# shellcheck shell=bash
# The site is made, and played in Chromium as on a phone.

"${root:?}/tests/web/run.sh"
