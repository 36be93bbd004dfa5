#!/usr/bin/env bash
# Puts what the programs here open into a folder: bakes of their maps, and a save. The arguments are the tool and the
# folder.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
v1=$here/../v1/files

rm -rf "$2"
"$1" bake "$here"/{ports,strait,../programs/shoal}.json "$v1"/{bay,homestead,two-towns,world}.json -o "$2"
cp "$v1/slot1.json" "$2"
cp "$v1/bay.land" "$2/older.land"
