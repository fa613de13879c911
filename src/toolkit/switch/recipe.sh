# shellcheck shell=sh
# SHELL recipe.sh NAME=VALUE COMMAND...: the shell of a Makefile gives way to the toolkit's program.
export "${1?}"
shift
exec "${0%.sh}" "$@"
