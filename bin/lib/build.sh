# shellcheck shell=bash
# Building the project. Sourced by the scripts in bin/, after debian.sh and with $root set.

# build_in FOLDER [CMAKE-OPTION]...
# Says nothing unless the build fails.
build_in() {
  local folder=${root:?}/$1 log
  shift
  install_missing ca-certificates cmake make gcc libc6-dev libclang-19-dev libjansson-dev uthash-dev
  [[ -e $folder/hipify-c ]] || say "building in $folder"
  log=$({ cmake -S "$root" -B "$folder" "$@" && cmake --build "$folder" -j "$(nproc)"; } 2>&1 </dev/null) || {
    echo "$log" >&2
    return 1
  }
}
