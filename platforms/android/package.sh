# shellcheck shell=bash
# An APK for all three processors. Further arguments go to Gradle. See docs/phones.md.

folder=${build_dir:?}-android
project=${root:?}/platforms/android
[ -d "${ANDROID_HOME:-}" ] || [ -f "$project/local.properties" ] ||
    die "set ANDROID_HOME to the folder of the Android SDK (docs/phones.md)."
has gradle || die "install Gradle 8.13 from gradle.org and put it on PATH (docs/phones.md)."
require git
if [ -n "${TABIKAZE_KEYSTORE:-}" ]; then
    [ -f "$TABIKAZE_KEYSTORE" ] || die "TABIKAZE_KEYSTORE is not a file: $TABIKAZE_KEYSTORE"
    [ -n "${TABIKAZE_KEYSTORE_PASSWORD:-}" ] || die "set TABIKAZE_KEYSTORE_PASSWORD as well."
    TABIKAZE_KEYSTORE=$(absolute "$TABIKAZE_KEYSTORE")
else
    say "TABIKAZE_KEYSTORE isn't set, so the APK gets this machine's debug key."
fi

gradle --project-dir "$project" "-PtabikazeOutput=$folder" assembleRelease "$@" >&2 ||
    die "Gradle failed. The project is written for Gradle 8.13 on JDK 17."
version=$(sed -n 's/^project(Tabikaze VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
apk=${dist_dir:?}/tabikaze-$version-android.apk
cp "$folder/gradle/outputs/apk/release/tabikaze-release.apk" "$apk"
say "Made $apk"
