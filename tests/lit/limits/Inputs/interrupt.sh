#!/bin/bash
# interrupt.sh SIGNAL COMMAND...
# Sends the signal once the command has a child, and fails if that child lives on.
set -u -m
"${@:2}" &
parent=$!
child=
for _ in $(seq 200); do
  read -r child _ <"/proc/$parent/task/$parent/children"
  [[ -z $child ]] || break
  sleep 0.05
done
[[ -n $child ]] || exit 1
kill "-$1" "$parent"
wait "$parent"
for _ in $(seq 40); do
  grep -qs '^State:.[RSD]' "/proc/$child/status" || exit 0
  sleep 0.05
done
exit 1
