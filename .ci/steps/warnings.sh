# shellcheck shell=bash
# The game builds without a warning under both compilers.

require_game gcc clang
for compiler in gcc clang; do
    folder=${build_dir:?}-$compiler
    CC=$compiler configure "$folder" -DTABIKAZE_WERROR=ON
    build "$folder" --target tabikaze
done
