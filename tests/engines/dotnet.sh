#!/usr/bin/env bash
# Compiles the C# binding's tests and the Unity package's with the .NET SDK, warnings as errors, and runs them.
# It takes the `dotnet` on the PATH, or else has micromamba install one in the build folder.
# The argument is a build folder that has the tool and the shared runtime, by default build/.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=scripts/setup.sh
source "$here/../../scripts/setup.sh"
build=$(readlink -f "${1:-$build}")
work=$build/dotnet
files=$work/files

find_sdk() {
    if command -v dotnet >/dev/null && [[ -n $(dotnet --list-sdks) ]]; then return; fi
    export DOTNET_ROOT=$build/dotnet-sdk/lib/dotnet
    PATH=$DOTNET_ROOT:$PATH
    [[ ! -x $DOTNET_ROOT/dotnet ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "landbake: these tests need the .NET SDK; install it, or micromamba to have it fetched" >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$build/dotnet-sdk" --override-channels --channel conda-forge dotnet-sdk
}

# Builds the program NAME from the files that match the patterns after it.
compile() {
    local name=$1 sources
    printf -v sources '%s;' "${@:2}"
    mkdir -p "$name"
    cp "$here/dotnet.csproj" "$name/$name.csproj"
    # The one source of packages is a folder with none, so that nothing is downloaded.
    Sources=$sources quietly dotnet build "$name" --source "$work/$name" --output "$name/out" \
        --disable-build-servers --verbosity quiet
}

run() {
    echo "dotnet: running $1"
    LD_LIBRARY_PATH=$build/lib/runtime dotnet "$1/out/$1.dll" "${@:2}"
}

export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false LC_ALL=C.UTF-8
find_sdk
echo "dotnet: SDK $(dotnet --version)"
rm -rf "$work"
mkdir -p "$work"
cd "$work"
quietly "$root/tests/bindings/prepare.sh" "$build/landbake" "$files"

binding="$root/lib/bindings/csharp/*.cs"
compile v1 "$binding" "$root/tests/v1/*.cs"
run v1 "$files"/{two-towns,homestead,bay}.land

for program in "$root"/tests/bindings/*.cs; do
    name=$(basename "$program" .cs)
    compile "$name" "$binding" "$program" "$root/tests/bindings/support/Checks.cs"
    run "$name" "$files"
done

quietly "$here/prepare-unity.sh" "$build/landbake"
compile unity "$work/package/**/*.cs" "$here/unity/**/*.cs"
run unity
run unity "$build/landbake"
