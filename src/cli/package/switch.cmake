# hipify_build_for_amd()
#
# Builds the project's CUDA for AMD GPUs, through a toolkit of hipify-c's in the build directory. Call
# it before CUDA is enabled or searched for. docs/switch.md describes the variables.

# A toolkit's compilers are given the settings of the first run of CMake, as a later run may be
# started by the build, in another environment.
function(hipify_declare_settings)
  set(gpus "$ENV{HIPIFY_OFFLOAD_ARCH}")
  set(rocm "$ENV{ROCM_PATH}")
  if(NOT gpus)
    set(gpus "$ENV{HCC_AMDGPU_TARGET}")
  endif()
  if(CMAKE_HIP_ARCHITECTURES)
    set(gpus "")
  endif()
  if(ROCM_PATH)
    set(rocm "${ROCM_PATH}")
  endif()
  set(HIPIFY_OPTIONS "" CACHE STRING "Options for hipify-c, such as --warp=native")
  hipify_remember(HIPIFY_OFFLOAD_ARCH "${gpus}" "The AMD GPUs, such as gfx90a,gfx942; by default this machine's")
  hipify_remember(HIPIFY_ROCM_PATH "${rocm}" "The directory of ROCm; by default it is searched for")
  hipify_remember(HIPIFY_HIP_COMPILER "$ENV{HIPCXX}" "The clang++ for HIP; by default ROCm's")
endfunction()

# An empty setting is still open, so that a run which failed for lack of it can be repeated.
function(hipify_remember name value help)
  if(NOT "${${name}}" STREQUAL "")
    set(value "${${name}}")
  endif()
  set(${name} "${value}" CACHE STRING "${help}" FORCE)
endfunction()

# CMake cannot exchange a compiler that it has tested, and it keeps the libraries that it has found.
function(hipify_refuse_nvidias toolkit)
  set(found "")
  if(CMAKE_CUDA_COMPILER_LOADED OR (NOT HIPIFY_TOOLKIT
     AND EXISTS "${CMAKE_BINARY_DIR}/CMakeFiles/${CMAKE_VERSION}/CMakeCUDACompiler.cmake"))
    set(found "${CMAKE_CUDA_COMPILER}")
  endif()
  foreach(path IN LISTS found CUDA_CUDART CUDA_CUDART_LIBRARY)
    cmake_path(IS_PREFIX toolkit "${path}" is_ours)
    if(is_ours OR NOT path)
      continue()
    endif()
    if(CMAKE_CUDA_COMPILER_LOADED OR CUDAToolkit_FOUND OR CUDA_FOUND)
      message(FATAL_ERROR "${CMAKE_SOURCE_DIR} has already found NVIDIA's ${path}. To build for AMD GPUs, "
        "give that project the switch too (hipify-c --switch), and use a new build directory.")
    endif()
    message(FATAL_ERROR "This build directory is configured for NVIDIA's ${path}. "
      "To build for AMD GPUs, use a new build directory.")
  endforeach()
endfunction()

function(hipify_make_toolkit toolkit)
  get_property(program GLOBAL PROPERTY HIPIFY_PROGRAM)
  separate_arguments(options UNIX_COMMAND "${HIPIFY_OPTIONS}")
  set(gpus "${HIPIFY_OFFLOAD_ARCH}")
  if(NOT gpus)
    set(gpus "${CMAKE_HIP_ARCHITECTURES}")
  endif()
  if(gpus)
    list(JOIN gpus "," gpus)
    list(PREPEND options "--offload-arch=${gpus}")
  endif()
  set(ENV{ROCM_PATH} "${HIPIFY_ROCM_PATH}")
  set(ENV{HIPCXX} "${HIPIFY_HIP_COMPILER}")
  unset(ENV{HIPIFY_OFFLOAD_ARCH})
  # Besides making the toolkit, this shows the variables that lead to it.
  execute_process(COMMAND "${program}" "--toolkit=${toolkit}" ${options} --exec -- "${CMAKE_COMMAND}" -E environment
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    RESULT_VARIABLE failed OUTPUT_VARIABLE environment ERROR_VARIABLE messages)
  if(NOT failed)
    execute_process(COMMAND "${toolkit}/bin/nvcc" "-###" -c -x cu /dev/null
      RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE messages)
  endif()
  if(failed)
    string(REGEX MATCHALL "[^\n]*error: [^\n]*\n" errors "${messages}")
    message(FATAL_ERROR "The build for AMD GPUs cannot be configured:\n " ${errors})
  endif()
  foreach(name PATH CUDA_HOME CUDA_PATH CUDACXX CMAKE_PREFIX_PATH PYTHONPATH Caffe2_ROOT
      LD_PRELOAD HIPIFY_DIVERT HIPIFY_COMPILERS)
    if("\n${environment}" MATCHES "\n${name}=([^\n]*)")
      set(ENV{${name}} "${CMAKE_MATCH_1}")
    endif()
  endforeach()
  foreach(name CUDA_ROOT CUDAToolkit_ROOT CUDA_BIN_PATH CUDA_INC_PATH CUDA_LIB_PATH CUDA_NVCC_EXECUTABLE)
    unset(ENV{${name}})
  endforeach()

  # The toolkit is made again after an upgrade of hipify-c, or a change of a map.
  list(FILTER options INCLUDE REGEX "^--map=")
  list(TRANSFORM options REPLACE "^--map=" "")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${program}" "${toolkit}/bin/nvcc" ${options})
endfunction()

# Projects and presets set these to NVIDIA's paths, before or after the switch. If the cache named
# another compiler than the tested one, CMake would empty it and so turn the switch off.
function(hipify_keep_path name access value)
  set(right "${HIPIFY_TOOLKIT}")
  if(NOT name MATCHES "ROOT")
    string(APPEND right /bin/nvcc)
  endif()
  if(NOT access STREQUAL "READ_ACCESS" OR NOT value)
    return()
  endif()
  if(NOT value STREQUAL right)
    set(${name} "${right}" PARENT_SCOPE)
  endif()
  if(DEFINED CACHE{${name}})
    set_property(CACHE ${name} PROPERTY VALUE "${right}")
  endif()
endfunction()

# CMake would ask a GPU.
function(hipify_avoid_native name access value)
  if(access STREQUAL "READ_ACCESS" AND value STREQUAL "native")
    set(${name} ${HIPIFY_CUDA_ARCHITECTURE} PARENT_SCOPE)
  endif()
endfunction()

function(hipify_build_for_amd)
  if(CMAKE_VERSION VERSION_LESS 3.21)
    message(FATAL_ERROR "Building for AMD GPUs needs CMake 3.21 or later.")
  endif()
  get_property(is_on GLOBAL PROPERTY HIPIFY_IS_ON)
  if(is_on)
    return()
  endif()
  file(REAL_PATH "${CMAKE_BINARY_DIR}" build)
  set(toolkit "${build}/.hipify-c/toolkit")
  hipify_refuse_nvidias("${toolkit}")
  hipify_declare_settings()
  hipify_make_toolkit("${toolkit}")
  set_property(GLOBAL PROPERTY HIPIFY_IS_ON TRUE)

  execute_process(COMMAND "${toolkit}/bin/nvidia-smi" --query-gpu=compute_cap --format=csv,noheader
    OUTPUT_VARIABLE capability)
  string(REGEX REPLACE "[^0-9]" "" capability "${capability}")
  set(HIPIFY_CUDA_ARCHITECTURE ${capability} CACHE INTERNAL "")
  set(HIPIFY_TOOLKIT "${toolkit}" CACHE INTERNAL "")
  foreach(name CMAKE_CUDA_COMPILER CUDA_NVCC_EXECUTABLE CUDA_TOOLKIT_ROOT_DIR CUDAToolkit_ROOT)
    variable_watch(${name} hipify_keep_path)
  endforeach()
  variable_watch(CMAKE_CUDA_ARCHITECTURES hipify_avoid_native)
  hipify_guard_directory()
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL hipify_finish_switch)
  message(STATUS "Building for AMD GPUs, with hipify-c")
endfunction()

# With the switch off the project calls nothing here, and would go on using the compilers in its
# cache. So the cache also names a file that each project() includes, after which the user's follows.
function(hipify_guard_directory)
  get_filename_component(own "${HIPIFY_TOOLKIT}" DIRECTORY)
  if(NOT "$CACHE{CMAKE_PROJECT_INCLUDE_BEFORE}" STREQUAL "${own}/guard.cmake")
    set(HIPIFY_PROJECT_INCLUDE "$CACHE{CMAKE_PROJECT_INCLUDE_BEFORE}" CACHE INTERNAL "")
  endif()
  set(CMAKE_PROJECT_INCLUDE_BEFORE "${own}/guard.cmake" CACHE STRING "Set by hipify-c" FORCE)
  # The check comes before the project can search for CUDA, if a project() follows the switch.
  set(folder "")
  if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL "${PROJECT_SOURCE_DIR}")
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
  file(CONFIGURE OUTPUT "${own}/.gitignore" CONTENT "*\n")
  file(CONFIGURE OUTPUT "${own}/guard.cmake" @ONLY CONTENT [[
function(hipify_check_switch)
  get_property(is_on GLOBAL PROPERTY HIPIFY_IS_ON)
  if(NOT is_on)
    message(FATAL_ERROR "This build directory is configured for AMD GPUs, and the switch is now off. "
      "To build for NVIDIA's, use a new build directory.")
  endif()
endfunction()
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL [=[@folder@]=])
  hipify_check_switch()
endif()
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL hipify_check_switch)
foreach(hipify_file ${HIPIFY_PROJECT_INCLUDE})
  include("${hipify_file}")
endforeach()
]])
endfunction()

# The rest runs when all targets exist, those of a parent project too.

# The launcher goes before any that the project has, such as ccache. A custom command may be
# anything that a shell takes, and Ninja's generator drops a target whose command has a dollar.
function(hipify_add_launchers scope name)
  string(REPLACE "'" "'\\''" toolkit "${HIPIFY_TOOLKIT}")
  set(COMPILE "'${toolkit}/libexec/launch'")
  set(LINK "${COMPILE}")
  set(CUSTOM ". '${toolkit}/libexec/path.sh' &&")
  foreach(rule COMPILE LINK CUSTOM)
    get_property(own ${scope} "${name}" PROPERTY RULE_LAUNCH_${rule})
    set_property(${scope} "${name}" PROPERTY RULE_LAUNCH_${rule} "${${rule}} ${own}")
  endforeach()
endfunction()

# What is installed must not lead into the build directory.
function(hipify_relocate_target target)
  string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" toolkit "${HIPIFY_TOOLKIT}")
  file(REAL_PATH "${HIPIFY_TOOLKIT}/rocm/include" INCLUDE)
  file(REAL_PATH "${HIPIFY_TOOLKIT}/lib64/rocm" LINK)
  foreach(kind INCLUDE LINK)
    get_property(folders TARGET ${target} PROPERTY INTERFACE_${kind}_DIRECTORIES)
    if(folders MATCHES "${toolkit}")
      string(REGEX REPLACE "${toolkit}[^;>]*" "$<BUILD_INTERFACE:\\0>$<INSTALL_INTERFACE:${${kind}}>"
        folders "${folders}")
      set_property(TARGET ${target} PROPERTY INTERFACE_${kind}_DIRECTORIES "${folders}")
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS
        "$<INSTALL_INTERFACE:__HIP_PLATFORM_AMD__>")
    endif()
  endforeach()
  get_property(folders TARGET ${target} PROPERTY INSTALL_RPATH)
  if(folders MATCHES "${toolkit}")
    string(REGEX REPLACE "${toolkit}[^;:>]*" "${LINK}" folders "${folders}")
    set_property(TARGET ${target} PROPERTY INSTALL_RPATH "${folders}")
  endif()
endfunction()

# A library that ROCm lacks would stop CMake. This way only the targets that use it fail to build.
function(hipify_link_without_missing target)
  get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
  get_property(passed_on TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
  string(REGEX MATCHALL "CUDA::[A-Za-z0-9_]+" libraries "${libraries};${passed_on}")
  foreach(library IN LISTS libraries)
    string(REGEX REPLACE "^CUDA::|_static.*" "" name ${library})
    if(NOT TARGET ${library} AND NOT name MATCHES "^(toolkit|cuda_driver|nvtx3|nvml)$"
       AND NOT EXISTS "${HIPIFY_TOOLKIT}/lib64/lib${name}.so")
      message(WARNING "${target} links ${library}, and this ROCm has no counterpart of it. Code that uses it will not build.")
      add_library(${library} INTERFACE IMPORTED GLOBAL)
    endif()
  endforeach()
endfunction()

# A launcher is inherited, so the inner ones are set first. Ninja takes a directory's for custom commands.
function(hipify_finish_directory folder)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    hipify_add_launchers(TARGET ${target})
    hipify_relocate_target(${target})
    hipify_link_without_missing(${target})
    get_property(is_listed TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(is_listed AND NOT type MATCHES "UTILITY|INTERFACE")
      set_property(GLOBAL PROPERTY HIPIFY_HAS_COMMANDS TRUE)
    endif()
    get_property(architectures TARGET ${target} PROPERTY CUDA_ARCHITECTURES)
    if(architectures STREQUAL "native")
      set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES ${HIPIFY_CUDA_ARCHITECTURE})
    endif()
  endforeach()
  get_property(inner DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(child IN LISTS inner)
    hipify_finish_directory("${child}")
  endforeach()
  hipify_add_launchers(DIRECTORY "${folder}")
endfunction()

# CMake writes compile_commands.json after all of this, so the build rewrites it.
function(hipify_serve_clangd)
  set(stamp "${HIPIFY_TOOLKIT}-clangd.stamp")
  add_custom_command(OUTPUT "${stamp}" DEPENDS "${CMAKE_BINARY_DIR}/compile_commands.json"
    COMMAND "${HIPIFY_TOOLKIT}/libexec/editor" "${CMAKE_BINARY_DIR}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    COMMENT "Rewriting compile_commands.json for clangd" VERBATIM)
  add_custom_target(hipify-clangd ALL DEPENDS "${stamp}")
endfunction()

function(hipify_finish_switch)
  hipify_finish_directory("${CMAKE_SOURCE_DIR}")
  get_property(has_commands GLOBAL PROPERTY HIPIFY_HAS_COMMANDS)
  if(has_commands)
    hipify_serve_clangd()
  endif()
  # A project's policies decide whether its subdirectories are installed before this code runs or
  # after it. The list of all files is complete when the script comes to write it.
  string(CONFIGURE [[
function(hipify_finish_install name access value)
  if(access STREQUAL "MODIFIED_ACCESS")
    set(files "")
    foreach(file ${CMAKE_INSTALL_MANIFEST_FILES})
      string(REGEX REPLACE "[\\\"]" "\\\\\\0" file "$ENV{DESTDIR}${file}")
      string(APPEND files "\"${file}\"\n")
    endforeach()
    file(WRITE [=[@HIPIFY_TOOLKIT@-installed.txt]=] "${files}")
    execute_process(COMMAND [=[@HIPIFY_TOOLKIT@/libexec/installed]=] [=[@HIPIFY_TOOLKIT@-installed.txt]=]
      COMMAND_ERROR_IS_FATAL ANY)
    file(REMOVE [=[@HIPIFY_TOOLKIT@-installed.txt]=])
  endif()
endfunction()
variable_watch(CMAKE_INSTALL_MANIFEST_CONTENT hipify_finish_install)]] code @ONLY)
  install(CODE "${code}" ALL_COMPONENTS)
endfunction()
