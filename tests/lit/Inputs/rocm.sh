# shellcheck shell=bash
# . rocm.sh TOOLCHAIN GPU
# Sets the variables of a machine with ROCm and no CUDA, and GPU.

# The toolchain's libraries need a newer C library than this system's, and Meson runs what it links.
libc=$1/libc/usr/lib/x86_64-linux-gnu
mkdir -p linker
cat >linker/ld <<SCRIPT
#!/bin/sh
exec /usr/bin/ld "\$@" --allow-shlib-undefined --dynamic-linker='$libc/ld-linux-x86-64.so.2' \\
  --disable-new-dtags -rpath '$libc:$1/usr/lib/x86_64-linux-gnu'
SCRIPT
chmod +x linker/ld
export COMPILER_PATH=$PWD/linker ROCM_PATH=$1/usr HIPCXX=$1/bin/clang++
export HIPIFY_TOOLKIT_CACHE=$PWD/cache
export GPU=$2
unset CUDA_HOME CUDA_PATH LIBRARY_PATH CPATH
