# The command, and the tool that writes its manual from the same tables.
sources(cli_sources *.c)
add_executable(hipify-c ${cli_sources})
target_link_libraries(hipify-c hipify)
target_compile_definitions(hipify-c PRIVATE HIPIFY_VERSION="${PROJECT_VERSION}")

# OLDEST_ROCM, NEWEST_CUDA and so on: the releases whose headers the maps come from.
set(releases ${maps}/source/releases.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${releases})
foreach(product rocm cuda cudnn)
  file(STRINGS ${releases} versions REGEX "^${product}\t")
  list(TRANSFORM versions REPLACE "^[a-z]+\t([^\t]+).*" "\\1")
  list(SORT versions COMPARE NATURAL)
  list(GET versions 0 oldest)
  list(GET versions -1 newest)
  string(TOUPPER ${product} name)
  target_compile_definitions(hipify-c PRIVATE OLDEST_${name}="${oldest}" NEWEST_${name}="${newest}")
endforeach()

# Until every part of the library has its implementation.
target_link_options(hipify-c PRIVATE -no-pie -Wl,--unresolved-symbols=ignore-in-object-files)
