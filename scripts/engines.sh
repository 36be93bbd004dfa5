# shellcheck shell=bash disable=SC2154
# The checks of `scripts/test --engines`, which need programs that change too often for CI. Source it after setup.sh.

# shellcheck source=scripts/godot.sh
source "$root/scripts/godot.sh"

test_godot() {
    fetch_godot
    GODOT=$godot node --test-reporter=spec "$root/tests/engines/godot/scene/scene.test.mjs"
}

test_addon() {
    fetch_godot
    "$root/scripts/godot-addon"
    # The extension needs Godot's header, so its lint is here and not with the rest.
    install_missing clang-tidy
    quietly run-clang-tidy -p "$build/godot-addon/linux" -quiet -extra-arg=-w -header-filter=/extension/ /extension/
    GODOT=$godot ADDON=$build/godot-addon/addons/landbake \
        node --test-reporter=spec "$root/tests/engines/godot/addon/suite.mjs"
}

test_game() {
    fetch_godot
    "$root/scripts/play" --autoplay
    GODOT=$godot node --test-reporter=spec "$root/tests/engines/godot/game/suite.mjs"
}

test_dotnet() {
    build_target landbake_shared
    "$root/tests/engines/dotnet.sh" "$build"
}

# Runs the checks that are named, or else all.
test_engines() {
    local engine
    (($#)) || set -- godot addon game dotnet
    command -v npm >/dev/null || install_missing nodejs npm
    install_npm_packages
    "$root/scripts/landbake" --version
    export LANDBAKE=$build/landbake
    for engine in "$@"; do
        case $engine in
            godot | addon | game | dotnet) "test_$engine" ;;
            *) echo "usage: scripts/test --engines [godot] [addon] [game] [dotnet]" >&2 && return 2 ;;
        esac
    done
}
