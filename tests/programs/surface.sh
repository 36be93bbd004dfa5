#!/bin/bash
# Checks what the runtime shows a game: its public headers, and the exports of its shared library.
# Usage: surface.sh <C++ compiler> <liblandbake.so>
set -euo pipefail
export LC_ALL=C
compiler=$1 library=$2
root=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() { echo "not so: $1" >&2 && exit 1; }

# With detail/ left behind, as it is by an install.
mkdir "$work/landbake"
cp "$root"/lib/{runtime,state}/include/landbake/*.{h,hpp} "$work/landbake"
for header in "$work"/landbake/*; do echo "#include \"$header\""; done >"$work/all.cpp"
"$compiler" -std=c++20 -fsyntax-only -I"$work" "$work/all.cpp" || fail "the public headers need no other"
! grep -nE '[a-z]Record\b|\b(Tables|Sections|reserved)\b' "$work"/landbake/* ||
    fail "the public headers name no record of the file, and no reserved member"

nm --dynamic --defined-only --demangle "$library" | cut -d' ' -f3- | sed -E 's/[[(].*//' | sort -u >"$work/exported"
"$compiler" -std=c++20 -E -P -I"$work" "$work/all.cpp" >"$work/declarations"
diff <(grep -oE '\blandbake_\w+\(' "$work/declarations" | tr -d '(' | sort -u) <(grep '^landbake_' "$work/exported") ||
    fail "the C functions that are exported are those of the headers"
# A function of the namespace, or a member of one of its classes. A private nested class would make one level more.
! grep -vE '^landbake_|^landbake::(\w+::)?(~?\w+|operator=)$' "$work/exported" || fail "all exports are landbake's own"
while read -r name; do
    grep -qE "\b$name\(" "$work"/landbake/*.hpp || fail "$name is exported, and a public header declares it"
done < <(sed -nE 's/^landbake::(\w+::)?(\w+)$/\2/p' "$work/exported" | grep -vx operator | sort -u)

# Prints the libraries that a build of the runtime alone has, with these options.
libraries() {
    rm -rf "$work/build"
    cmake -S "$root/lib/runtime" -B "$work/build" -G Ninja -DCMAKE_CXX_COMPILER="$compiler" "$@" >/dev/null 2>"$work/notice"
    ninja -C "$work/build" -t targets all | sed -nE 's/^landbake_(runtime|shared|state):.*/\1/p' | sort | xargs
}
without_json=(-DCMAKE_IGNORE_PATH="/usr/include;/include")
[[ $(libraries) == "runtime shared state" ]] || fail "a build has all three libraries"
[[ $(libraries -DLANDBAKE_STATE=OFF) == "runtime shared" ]] || fail "the option leaves the state library out"
[[ $(libraries "${without_json[@]}") == runtime ]] || fail "without nlohmann-json, no shared library lacks the state"
grep -q LANDBAKE_STATE "$work/notice" || fail "a build with no shared library says how to get one"
