# shellcheck shell=bash
# What can be checked of Android and iOS without their SDKs. It reuses the warnings step's gcc build.

test_phones() {
    "${root:?}/tests/phones/test_$1.sh"
}

run_each test_phones android apk ios workflows
