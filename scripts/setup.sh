# shellcheck shell=bash
# The set-up that scripts/landbake and scripts/test share. They source this; it prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

# All that a plain `cmake -B build && cmake --build build` needs, and Ninja.
# shellcheck disable=SC2034
build_packages=(
    cmake doctest-dev g++ libassimp-dev libboost-dev libbullet-dev libcgal-dev libcli11-dev libcpp-httplib-dev
    libdraco-dev libfmt-dev libjs-three libmeshoptimizer-dev libpng-dev libpolyclipping-dev libpotrace-dev libproj-dev libpugixml-dev
    libstb-dev libsvgpp-dev libtbb-dev libutf8proc-dev libvalijson-dev libwebp-dev libxxhash-dev libzstd-dev
    make ninja-build nlohmann-json3-dev pkg-config zlib1g-dev
)
# shellcheck disable=SC2034
bench_packages=(libbenchmark-dev libgeos-dev librecast-dev)
# CPack finds a package's dependencies with these.
# shellcheck disable=SC2034
packaging_packages=(dpkg-dev file)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "landbake: this is not Debian, so these packages are not checked: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    echo "landbake: installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2 &&
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

debian_release() { sed -n 's/^VERSION_CODENAME=//p' /etc/os-release; }

# Prints the address from which this machine gets Debian's packages.
debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $(debian_release)" "Component: main" |
        sed -n 1p
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { echo "$output" >&2; return 1; }
}

# Those of the tests, unless they are as the lock file has them.
install_npm_packages() {
    local tests=$root/tests
    ! cmp -s "$tests/package-lock.json" "$tests/node_modules/.installed" || return 0
    echo "landbake: installing the npm packages of the tests" >&2
    quietly npm ci --prefix "$tests" --ignore-scripts --no-audit --no-fund
    cp "$tests/package-lock.json" "$tests/node_modules/.installed"
}

# Configures build/ as a Release build, with any further arguments. One that plain cmake made keeps its generator.
configure() {
    local generator=()
    [[ -f $build/CMakeCache.txt ]] || generator=(-G Ninja)
    quietly cmake -S "$root" -B "$build" "${generator[@]}" -DCMAKE_BUILD_TYPE=Release "$@"
}

# Builds a target, and says nothing when it is up to date.
build_target() {
    cmake --build "$build" --target "$1" --parallel "$(nproc)" 2>&1 |
        sed --unbuffered -E '/no work to do|Re-checking globbed|Built target/d' >&2
}

# Builds a target of the CMake project in one folder, as a Release build in another. Further arguments are for CMake.
build_project() {
    quietly cmake -S "$1" -B "$2" -G Ninja -DCMAKE_BUILD_TYPE=Release "${@:4}"
    quietly cmake --build "$2" --target "$3" --parallel "$(nproc)"
}

release_version() {
    sed -n 's/^#define LANDBAKE_VERSION "\(.*\)"/\1/p' "$root/lib/runtime/include/landbake/api.h"
}

# Copies the manual into a folder, laid out as the source is, so that its links hold. What scripts/play makes in the
# sample game is left out.
copy_manual() {
    tar -C "$root" -c --exclude={'*.uid',samples/game/{addons,land,.godot,'.landbake-*'}} \
        LICENSE README.md docs samples schemas lib/bindings lib/runtime/LICENSE | tar -C "$1" -x
}

# Copies into a folder the notices of any further Debian packages, those of the libraries whose code is compiled into
# the tool, and the licences that they refer to.
copy_licenses() {
    local package
    for package in "${@:2}" libcgal-dev libcli11-dev libjs-three libstb-dev libsvgpp-dev libvalijson-dev \
        nlohmann-json3-dev "$(dpkg-query --search /usr/include/boost/version.hpp | cut -d : -f 1)"; do
        install -Dm 644 "/usr/share/doc/$package/copyright" "$1/${package%-dev}.txt"
    done
    cp -rL /usr/share/common-licenses "$1"
}
