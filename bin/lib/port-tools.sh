# shellcheck shell=bash
# What the tests of --build-files, --verify and --report need: a HIP toolchain that configures,
# compiles and links, a browser, and SARIF's object model. Source debian.sh first.

port_packages=(make libdrm-amdgpu1 libelf1 libnuma1 chromium python3-sarif-python-om clang-22 clang-tools-22 llvm-22 lld-22 libclang-rt-22-dev)

# Makes $cache/toolchain, whose bin folder holds hipcc, clang++ and cmake for ROCm 7.2.
install_port_tools() {
  install_missing "${port_packages[@]}"
  # shellcheck disable=SC2154 # debian.sh sets cache
  local dir=$cache/toolchain headers
  local packages='hipcc|lib(amdhip64-|hiprtc|hip(blas|fftw?|rand|solver|sparse)|miopen|roctx64-|amd-comgr|hsa-runtime64-)[0-9]+'
  packages+='|lib(amd-comgr|hsa-runtime|hsakmt)-dev'
  ! grep -qsxF "$packages" "$dir/.complete" || return 0
  headers=$(unpack_rocm experimental) || return
  say "unpacking a HIP toolchain into $dir"
  rm -rf "$dir"
  mkdir -p "$dir/bin"
  cp -al "$headers" "$dir/usr" &&
    unpack_debian "$dir" experimental "$packages" &&
    unpack_debian "$dir/libc" sid 'libc6|libstdc\+\+6|libgcc-s1' &&
    unpack_debian "$dir/cmake" bookworm-backports 'cmake(-data)?' || return
  ln -s ../cmake/usr/bin/cmake "$dir/bin/cmake"

  # ROCm's libraries were built for a newer C library than this system's. That leaves them symbols
  # which the linker cannot find here, and hipcc has to run on the one unpacked above.
  local rocm=$dir/usr libraries=usr/lib/x86_64-linux-gnu
  cat >"$dir/bin/clang++" <<SCRIPT
#!/bin/sh
exec clang++-22 --start-no-unused-arguments --rocm-path='$rocm' -idirafter '$rocm/include' \\
  --rocm-device-lib-path='$(dirname "$(find "$rocm" -name ocml.bc -print -quit)")' \\
  -L'$dir/$libraries' -Wl,--allow-shlib-undefined --end-no-unused-arguments "\$@"
SCRIPT
  cat >"$dir/bin/hipcc" <<SCRIPT
#!/bin/sh
export ROCM_PATH='$rocm' HIP_PATH='$rocm' HIP_CLANG_PATH='$dir/bin' HIP_PLATFORM=amd
exec '$dir/libc/$libraries/ld-linux-x86-64.so.2' --library-path '$dir/libc/$libraries' '$rocm/bin/hipcc' "\$@"
SCRIPT
  chmod +x "$dir/bin/clang++" "$dir/bin/hipcc"
  echo "$packages" >"$dir/.complete"
}

# Adds the libraries that hold the kernels, 1.6 GB of packages, which only a program that runs needs.
install_gpu_libraries() {
  local dir=$cache/toolchain
  [[ ! -e $dir/.libraries ]] || return 0
  say "unpacking ROCm's libraries into $dir"
  unpack_debian "$dir" experimental 'lib(roc(blas|fft|rand|solver|sparse)|hipblaslt|hiprtc-builtins)[0-9]+|libmiopen-tests-data'
  unpack_debian "$dir/libc" sid 'lib(fmt|cholmod|suitesparseconfig|c?amd|c?colamd)[0-9]+|libboost-(atomic|filesystem)[0-9.]+|libzstd1'
  touch "$dir/.libraries"
}
