# shellcheck shell=bash disable=SC2154
# The slow checks of `scripts/test --platforms`. Source it after setup.sh.

# shellcheck source=scripts/debian13.sh
source "$root/scripts/debian13.sh"

# Builds the runtime's tests in a folder of this name, with any further arguments for CMake, and runs them.
test_runtime() {
    build_project "$root/tests/programs/platforms" "$build/platforms/$1" all "${@:2}"
    ctest --test-dir "$build/platforms/$1" --output-on-failure --no-tests=error
}

test_clang() {
    install_missing clang
    test_runtime clang -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
}

test_aarch64() {
    install_missing g++-aarch64-linux-gnu qemu-user
    test_runtime aarch64 --toolchain "$root/scripts/cmake/aarch64.cmake"
}

# The runtime, and then the tool as it comes out of the zip, against the Linux build.
test_windows() {
    local zip
    command -v npm >/dev/null || install_missing nodejs npm
    install_missing chromium strace wine wine64
    install_npm_packages
    zip=$("$root/scripts/package" --windows)
    "$root/scripts/landbake" --version

    export WINEPREFIX=$build/platforms/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    # Otherwise the first test would start Wine's services, and they would hold its pipes open.
    wineserver --persistent
    trap 'wineserver --kill' EXIT
    wineboot </dev/null &>"$WINEPREFIX.log"
    test_runtime windows --toolchain "$root/scripts/cmake/windows.cmake" -DCMAKE_CROSSCOMPILING_EMULATOR=wine
    ZIP=$zip LANDBAKE=$build/landbake node "$root/tests/programs/platforms/windows.test.mjs"
}

# Tests the platforms that are named, or else all.
test_platforms() {
    local platform
    (($#)) || set -- clang aarch64 windows debian13
    install_missing cmake g++ ninja-build nlohmann-json3-dev
    for platform in "$@"; do
        case $platform in
            clang | aarch64 | windows | debian13) "test_$platform" ;;
            *) echo "usage: scripts/test --platforms [clang] [aarch64] [windows] [debian13]" >&2 && return 2 ;;
        esac
    done
}
