#!/bin/bash
# build.sh COMPILER FOLDER NAME [OPTION...]
# Translates the probe NAME.cu and the headers that it includes, and builds it as FOLDER/NAME. A
# warning is an error unless an OPTION turns it off. The other OPTIONs are the compiler's.
set -euo pipefail
read -ra compiler <<<"$1"
folder=$2 name=$3 quiet=() options=()
shift 3
for option; do
  if [[ $option == -Wno-* ]]; then quiet+=("$option"); else options+=("$option"); fi
done
cd "$(dirname "$0")"
mapfile -t headers < <(sed -n 's/^#include "\(.*\)"/\1/p' "$name.cu")
rm -rf "$folder" && mkdir -p "$folder"
cp "$name.cu" "${headers[@]}" "$folder"
cd "$folder"
hipify-c -Werror "${quiet[@]}" --inplace --no-backup .
"${compiler[@]}" "$name.cu" -o "$name" "${options[@]}"
