# shellcheck shell=bash
# Fetches the header sets that maps/source/releases.tsv lists. Sourced by bin/update-maps, after debian.sh.

headers=${cache:?}/headers

toolkit_packages=(cuda-cudart-dev_linux-64 cuda-cccl_linux-64 cuda-nvrtc-dev cuda-profiler-api
  libcublas-dev libcufft-dev libcurand-dev libcusparse-dev libcusolver-dev)

# fetch_conda INCLUDE_DIR SPEC...
fetch_conda() {
  local include=$1 scratch found
  shift
  scratch=$(mktemp -d)
  MAMBA_ROOT_PREFIX=$cache/mamba CONDA_OVERRIDE_CUDA=13.2 \
    micromamba create -q -y --no-deps --override-channels -c conda-forge -p "$scratch/env" "$@" >&2
  mkdir -p "$include"
  for found in "$scratch"/env/{,targets/*/}include; do
    [[ ! -d $found ]] || cp -rL "$found/." "$include"
  done
  rm -rf "$scratch"
}

# take_folder PRODUCT-VERSION INCLUDE_DIR
# Keeps a copy of those headers as the release's, in place of any that were fetched.
take_folder() {
  rm -rf "${headers:?}/$1"
  mkdir -p "$headers/$1"
  cp -rL "$2/." "$headers/$1/include"
  touch "$headers/$1/.complete"
}

# fetch_release PRODUCT VERSION SOURCE PACKAGES
# Leaves the release's headers in $headers/PRODUCT-VERSION/include.
fetch_release() {
  local dir=$headers/$1-$2 source=$3 packages
  read -ra packages <<<"$4"
  [[ ! -e $dir/.complete ]] || return 0
  say "fetching the headers of $1 $2"
  rm -rf "$dir"
  mkdir -p "$dir"
  case $source in
    conda) fetch_conda "$dir/include" "${packages[@]}" ;;
    conda-toolkit) fetch_conda "$dir/include" "cuda-version=$2" "${toolkit_packages[@]}" "${packages[@]}" ;;
    debian-rocm) ln -s "$(unpack_rocm "${packages[0]}")/include" "$dir/include" ;;
    debian)
      unpack_debian "$dir/root" "${packages[0]}" "${packages[1]}"
      mv "$dir/root/usr/include" "$dir/include"
      rm -rf "$dir/root"
      ;;
    folder) say "$1 $2 is read from a folder ($4); name it: bin/update-maps $1-$2=FOLDER"; return 1 ;;
    *) say "maps/source/releases.tsv: unknown source '$source'"; return 1 ;;
  esac
  touch "$dir/.complete"
}
