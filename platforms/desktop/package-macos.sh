# shellcheck shell=bash
# Tabikaze.app for Apple and Intel processors, with SDL linked in, and a zip of it.

[ "$(uname -s)" = Darwin ] || die "the macOS app can only be made on macOS."
folder=${build_dir:?}-macos
app=${dist_dir:?}/Tabikaze.app
export TABIKAZE_BUILD_SDL=ON
require_game
configure "$folder" -DCMAKE_BUILD_TYPE=Release -DTABIKAZE_LAYOUT=bundle \
    "-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64" -DCMAKE_OSX_DEPLOYMENT_TARGET=11.0 "$@"
build "$folder" --target tabikaze

rm -rf "$app"
quietly "installing" cmake --install "$folder" --component game --strip --prefix "$dist_dir"
# Apple's processors run only signed code; "-" signs without a certificate.
quietly "signing" codesign --force --sign "${TABIKAZE_SIGNING_IDENTITY:--}" "$app"
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$folder/CMakeCache.txt")
zip=$dist_dir/tabikaze-$version-macos.zip
quietly "zipping" ditto -c -k --keepParent "$app" "$zip"
say "Made $app and $zip"
