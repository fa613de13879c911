# The command, and the tool that writes its manual from the same tables.
sources(cli_sources *.c)
add_executable(hipify-c ${cli_sources})
target_link_libraries(hipify-c hipify)
add_compile_definitions(HIPIFY_VERSION="${PROJECT_VERSION}")

# OLDEST_ROCM, NEWEST_CUDA and so on: the releases whose headers the maps come from.
foreach(product rocm cuda cudnn)
  file(STRINGS ${releases} versions REGEX "^${product}\t")
  list(TRANSFORM versions REPLACE "^[a-z]+\t([^\t]+).*" "\\1")
  list(SORT versions COMPARE NATURAL)
  list(GET versions 0 oldest)
  list(GET versions -1 newest)
  string(TOUPPER ${product} name)
  target_compile_definitions(hipify-c PRIVATE OLDEST_${name}="${oldest}" NEWEST_${name}="${newest}")
  target_compile_definitions(hipify-shared PRIVATE OLDEST_${name}="${oldest}")
endforeach()

sources(manual_sources manual/*.c)
add_executable(write-manual ${manual_sources} help.c option_table.c warning_examples.c)
target_link_libraries(write-manual hipify)
sources(topics ${PROJECT_SOURCE_DIR}/maps/rules/diagnostics/*.tsv)
set(manual ${PROJECT_BINARY_DIR}/manual)
set(pages ${manual}/options.md ${manual}/diagnostics.md)
add_custom_command(OUTPUT ${pages} ${manual}/hipify-c.1 ${manual}/hipify-c.bash ${manual}/_hipify-c
  COMMAND write-manual ${manual} ${topics} DEPENDS write-manual ${topics} VERBATIM)
add_custom_target(manual-files ALL DEPENDS ${pages})
# `cmake --build build --target docs` brings the pages in the source tree up to date.
add_custom_target(docs COMMAND ${CMAKE_COMMAND} -E copy_if_different ${pages}
  ${PROJECT_SOURCE_DIR}/docs VERBATIM)
add_dependencies(docs manual-files)

include(install.cmake)
