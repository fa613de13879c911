#!/bin/bash
# hipexamine.sh DIR [OPTION]... [-- COMPILER-FLAG...]
# Prints hipify-clang's statistics for the sources under DIR, and changes nothing.
here=$(dirname "$(realpath "$0")")
PATH=$here:$PATH:$here/../build
exec -a hipify-clang hipify-c -examine "$@"
