# shellcheck shell=bash

"${root:?}/scripts/test"
