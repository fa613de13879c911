#!/bin/bash
# hipexamine-perl.sh DIR [OPTION]...
# Prints hipify-perl's statistics for the sources under DIR, and changes nothing.
here=$(dirname "$(realpath "$0")")
PATH=$here:$PATH:$here/../build
exec -a hipify-perl hipify-c -no-output -print-stats "$@"
