#!/bin/bash
# translate.sh INPUT OUTPUT [OPTION]...
# Translates a test and holds the result against the test's own comments: CHECK lines against the
# code, without comments and helpers, and WARN lines against every warning. It also checks what must
# hold for any input.
set -euo pipefail
input=$1 output=$2
shift 2

hipify-c "$@" "$input" >"$output" 2>"$output.messages"
sed '/^\/\/ hipify-c: off (helpers/,/^\/\/ hipify-c: on/d; /^ *\/\//d' "$output" | FileCheck "$input"
if grep -q '// WARN' "$input"; then
  grep ': warning: ' "$output.messages" | FileCheck "$input" --check-prefix=WARN --implicit-check-not=warning:
else
  diff /dev/null "$output.messages"
fi

# The copies keep the input's ending, and find its headers.
copy=$output.copy.${input##*.}
again() { hipify-c --quiet-warnings "$@" -I "$(dirname "$input")" "$copy"; }
cp "$input" "$copy"
again "$@" --ast=always | diff "$output" -
cp "$output" "$copy"
again "$@" | diff "$output" -
sed 's/$/\r/' "$input" >"$copy"
again "$@" | diff <(sed 's/$/\r/' "$output") -
