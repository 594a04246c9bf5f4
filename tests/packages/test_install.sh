#!/usr/bin/env bash
# `cmake --install` from a checkout that is then deleted: the game, the library and the macOS bundle.

# shellcheck source=tests/packages/checks.sh
. "$(dirname "$0")/checks.sh"

require_game pillow
checkout=$scratch/checkout
mkdir "$checkout"
cp -R "$root"/{CMakeLists.txt,LICENSE,assets,cmake,include,platforms,src} "$checkout"
for layout in bundle unix; do
    root=$checkout configure "$checkout/build" -DCMAKE_BUILD_TYPE=None -DTABIKAZE_LAYOUT=$layout
    build "$checkout/build"
    quietly "installing" cmake --install "$checkout/build" --prefix "$scratch/$layout"
done
rm -rf "$checkout"
prefix="$scratch/moved since"
mv "$scratch/unix" "$prefix"

say "The game, through a link"
ln -s "$prefix/bin/tabikaze" "$scratch/link"
check_stages "$scratch/link"

say "The movement library"
root=$root/tests/packages/consumer configure "$scratch/consumer" "-DCMAKE_PREFIX_PATH=$prefix"
build "$scratch/consumer"
expect "a step under each rule" "^3 4, 5 5$" "$("$scratch/consumer/consumer")"

say "The bundle's layout"
contents=$scratch/bundle/Tabikaze.app/Contents
check_size "$scratch/bundle/Tabikaze.app"
/usr/bin/python3 "$root/tests/packages/check_bundle.py" "$contents"
# On macOS, SDL gives Resources as the program's folder.
cp "$contents/MacOS/tabikaze" "$contents/Resources"
check_stages "$contents/Resources/tabikaze"
