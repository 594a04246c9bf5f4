#!/usr/bin/env bash
# The GitHub workflows pass actionlint, and make a package for every platform.

# shellcheck source=tests/phones/checks.sh
. "$(dirname "$0")/checks.sh"

require shellcheck
require_from_conda actionlint 1.7
"$tool_prefix/bin/actionlint" "$root"/.github/workflows/*.yml

offered=$("$root/scripts/package" 2>&1 | sed 's/.*there are //; s/\.$//' || true)
expect "the platforms" "android" "$offered"
for name in $offered; do
    expect "$name" "platform: $name," "$(cat "$root/.github/workflows/packages.yml")"
done
