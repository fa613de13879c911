# shellcheck shell=bash
# . kit.sh TOOLCHAIN GPU
# Makes a toolkit in the folder `kit`, and sets the variables that its users set.

# shellcheck source=tests/lit/Inputs/rocm.sh
. "$(dirname "${BASH_SOURCE[0]}")/rocm.sh" "$@"
hipify-c --toolkit=kit --offload-arch="$2" 2>made.txt
export CUDA_HOME=$PWD/kit PATH=$PWD/kit/bin:$PATH
