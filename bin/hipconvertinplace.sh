#!/bin/bash
# hipconvertinplace.sh DIR [OPTION]... [-- COMPILER-FLAG...]
# Translates the sources under DIR in place, with hipify-clang's options and statistics.
here=$(dirname "$(realpath "$0")")
PATH=$here:$PATH:$here/../build
exec -a hipify-clang hipify-c -inplace -print-stats "$@"
