#!/bin/bash
# Unpacks the mock headers into a folder and scans their four releases into its dumps/.
set -eu
rm -rf "$1"
split-file "$(dirname "$0")/mock.txt" "$1"
cd "$1"
mkdir dumps maps
scan() { mapgen scan "dumps/$1-$2.tsv" '^$' "$1.inc" -- -x c++ -isystem system "-I$1" "${@:3}"; }
scan cuda 1.0 -DRELEASE=1
scan cuda 2.0 -DRELEASE=2
scan rocm 5.0 -DRELEASE=1
scan rocm 6.0 -DRELEASE=2 -Irocm-2
