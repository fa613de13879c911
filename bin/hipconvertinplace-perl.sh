#!/bin/bash
# hipconvertinplace-perl.sh DIR [-filter=all|sources|headers|custom] [OPTION]...
# Translates the sources under DIR in place, with hipify-perl's options and statistics.
here=$(dirname "$(realpath "$0")")
PATH=$here:$PATH:$here/../build
exec -a hipify-perl hipify-c -inplace -print-stats "$@"
