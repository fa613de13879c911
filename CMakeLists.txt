cmake_minimum_required(VERSION 3.20)
project(hipify-c VERSION 0.1.0 LANGUAGES C)

option(HIPIFY_WERROR "Treat warnings as errors" OFF)
option(HIPIFY_SANITIZE "Build with ASan and UBSan" OFF)
option(HIPIFY_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions stay in a release: they guard against writing a damaged file.
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${HIPIFY_WERROR}>:-Werror>)
if(HIPIFY_SANITIZE)
  add_compile_options(-g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
include_directories(src ${PROJECT_BINARY_DIR}/generated)

add_subdirectory(src)
if(HIPIFY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
