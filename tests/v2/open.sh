#!/usr/bin/env bash
# Opens each of the files as it is. The arguments are the tool, and the program of resume.cpp.
# world.land has records in every section of version 2, and world.json has each field that version 1 lacked.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
tool=$(realpath "$1")
resume=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "line $LINENO failed" >&2' ERR
cp -r "$here/files/." "$work"
cd "$work"

landbake() { "$tool" "$@"; }
holds() { node "$here/../v1/holds.mjs" "$1"; }

landbake inspect world.land --json | holds expected/inspect.json
landbake query world.land <questions.jsonl | holds expected/answers.jsonl
landbake sail world.land --ships 4 --minutes 1 --json | holds expected/trial.json

landbake inspect slot1.json --json | holds slot1.json
"$resume"

# Only the manifest tells that the folder should have a scene too.
mkdir out
cp world.land world.manifest.json out
(! landbake bake world.json -o out --check) | grep -F out/world.glb
landbake build
landbake build --check
holds expected/manifest.json <out/world.manifest.json
landbake diff world.land out/world.land --fail-on break
ls generic/world.{gltf,bin,land,minimap.png,shore.png,depth.png} >/dev/null
