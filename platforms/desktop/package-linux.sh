# shellcheck shell=bash
# A tarball, and a .deb where the system uses them.

on_linux || die "the Linux packages can only be made on Linux."
folder=${build_dir:?}-linux
if has dpkg; then
    require_game dpkg-dev
else
    require_game
fi
configure "$folder" -DCMAKE_BUILD_TYPE=Release "$@"
build "$folder" --target tabikaze
pack "$folder" TGZ
if has dpkg; then
    pack "$folder" DEB
fi
