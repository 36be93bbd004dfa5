#!/usr/bin/env bash
# Puts what the tests of the Unity package need in the current folder: the package's C# in package/, and
# exports in baked/. The argument is the tool.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")

"$here/../../scripts/unity-package" --sources package
rm -rf baked
"$1" export "$here"/{left,right,wood,quay}.json "$here/../v1/files/bay.json" -o baked --engine unity
cp "$here/../v1/files/bay.land" baked/older.land
node "$here/list_nodes.mjs" baked/*.glb
