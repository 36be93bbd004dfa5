#!/usr/bin/env bash
# A studio's script as it was written for version 1, with every command and flag. Its argument is the tool.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
tool=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "line $LINENO failed" >&2' ERR
cp -r "$here/files/." "$work"
cd "$work"

landbake() { "$tool" "$@"; }
holds() { node "$here/holds.mjs" "$1"; }
has() { grep -F -- "$1" >/dev/null; }
# Runs the tool, which must end with the given status.
ends() {
    local status=0
    landbake "${@:2}" || status=$?
    ((status == $1))
}

landbake --version | has "landbake "
landbake schema | has '"islands"'
landbake explain | has anchor-edge
landbake explain anchor-edge | has "warning[anchor-edge]"

landbake inspect world.land | has Cádiz
landbake inspect world.land --json | holds expected/inspect.json
landbake inspect slot1.json --json | holds slot1.json
landbake inspect unknown-section.land | has rock
ends 1 inspect newer.land 2>&1 | has newer
# A route now keeps just the clearance asked for, where version 1 took the next that was listed.
sed '/"length":180/s/"clearance":4.0/"clearance":2.0/' expected/answers.jsonl >answers.jsonl
landbake query world.land <questions.jsonl | holds answers.jsonl
landbake query world.land route 90,-60 90,120 | has "180 m"

landbake validate world.json --world --strict --jobs 1 --cache cache --cache-size 10
sed 's/"edge": 2/"edge": 12/' world.json >edited.json
landbake validate edited.json --format text | has "edited.json:35:"
ends 1 validate edited.json --strict --format json | holds expected/diagnostics.json
landbake validate edited.json --format github | has "::warning file=edited.json,line=35"
landbake validate edited.json --format sarif | has '"ruleId": "anchor-edge"'
ends 2 validate missing.json

# The folder of a bake by version 1 is checked, and baked into again.
mkdir out
cp world.land world.manifest.json out
ends 1 bake world.json -o out --check | has world.glb
landbake bake world.json --output out -j 2
landbake bake world.json -o out --check | has "up to date"
holds expected/manifest.json <out/world.manifest.json
test -s out/world.glb -a -s out/world.svg

landbake diff world.land out/world.land --fail-on break
ends 1 diff world.land edited.json --format json --fail-on change --svg changes.svg | holds expected/changes.json
landbake diff world.json edited.json --format markdown | has Lighthouse
test -s changes.svg

landbake export world.json -o generic --format gltf --lods --instancing --chunk-size 32 --grid-overlay \
    --minimap 64 --shore-map 64 --shore-range 20
landbake export world.json -o unity --engine unity --format fbx --split island
landbake export world.json -o unreal --engine unreal --format fbx --split none
landbake export world.json -o godot --engine godot --format glb --split region
landbake export world.json -o web --engine web
landbake export world.json -o plain --engine generic --format obj
ls generic/world.{gltf,bin,land,minimap.png,shore.png} unity/world/town.fbx unreal/world.fbx godot/world/strait.glb \
    web/world.glb plain/world.{obj,mtl} >/dev/null

printf 'x,z\n90,-60\n90,120\n' >track.csv
landbake preview world.json -o world.html --route 90,-60 Cádiz --track track.csv --with two-towns.json
# The page's data is compressed: see "Scripts" in the changelog.
sed -n 's/.*id="chart-data"[^>]*>\([^<]*\).*/\1/p' world.html | base64 --decode |
    node --eval 'process.stdout.write(zlib.inflateSync(fs.readFileSync(0)))' | has Cádiz
landbake preview --help | has --watch

echo '{"type": "Polygon", "coordinates": [[[0, 0], [0.1, 0], [0.1, 0.1], [0, 0.1], [0, 0]]]}' >coast.geojson
landbake import coast.geojson -o coast.json
ends 2 import coast.geojson -o coast.json
landbake import coast.geojson -o coast.json --scale 50 --simplify 1 --force
landbake validate coast.json --strict
