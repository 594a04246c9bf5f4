#!/usr/bin/env bash
# run.sh [node --test options]: makes the site and plays it in Chromium. Pictures go to build-web/pictures.

# shellcheck source=scripts/lib/common.sh
. "$(dirname "$0")/../../scripts/lib/common.sh"

require emcc chromium
require_web_tools
export TABIKAZE_WEB_BUILD=$build_dir-web TABIKAZE_DIST_DIR=$build_dir-web/dist
"$root/scripts/package" web -DTABIKAZE_WERROR=ON
# One at a time: each browser draws in software, and takes every core.
node --test --test-concurrency=1 --test-reporter=spec "$@" "$root"/tests/web/*.test.js
