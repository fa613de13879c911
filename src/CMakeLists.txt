function(sources variable)
  file(GLOB found CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# The command and the shared library are linked from the same objects.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

find_package(Threads REQUIRED)
sources(base_sources base/*.c syntax/*.c)
add_library(hipify-base STATIC ${base_sources})
target_link_libraries(hipify-base PUBLIC Threads::Threads)

# The maps and the helpers become C.
set(generated ${PROJECT_BINARY_DIR}/generated/maps)
file(MAKE_DIRECTORY ${generated})
foreach(compiler tables pieces)
  add_executable(compile-${compiler} maps/compile/${compiler}.c maps/compile/emit.c)
  target_link_libraries(compile-${compiler} hipify-base)
endforeach()
target_sources(compile-tables PRIVATE maps/compile/annotations.c)
target_sources(compile-pieces PRIVATE maps/compile/shield.c maps/guards.c)
set(maps ${PROJECT_SOURCE_DIR}/maps)
sources(tables ${maps}/*.tsv ${maps}/rules/*.tsv ${maps}/rules/*/*.tsv)
sources(helpers helpers/*.h)
add_custom_command(OUTPUT ${generated}/tables.c BYPRODUCTS ${generated}/tables.h
  COMMAND compile-tables ${generated}/tables.h.new ${generated}/tables.c ${tables} ${helpers}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${generated}/tables.h.new ${generated}/tables.h
  DEPENDS compile-tables ${tables} ${helpers} VERBATIM)
add_custom_command(OUTPUT ${generated}/pieces.c ${generated}/all-pieces.h
  COMMAND compile-pieces ${generated}/pieces.c ${generated}/all-pieces.h
    ${maps}/helpers/unshielded.txt ${helpers}
  DEPENDS compile-pieces ${maps}/helpers/unshielded.txt ${helpers} VERBATIM)
add_library(hipify-tables STATIC ${generated}/tables.c ${generated}/pieces.c)
target_compile_options(hipify-tables PRIVATE -O0 -g0 -fno-sanitize=all)
set_target_properties(hipify-tables PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)

# So do the CMake functions that a ported project carries, and the scripts of a toolkit.
function(embed header prefix)
  sources(files ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
    string(APPEND arrays "static const char ${prefix}_${name}[] = {${bytes}0};\n")
  endforeach()
  file(CONFIGURE OUTPUT ${generated}/${header} CONTENT "${arrays}")
endfunction()
embed(cmake_module_texts.h module buildfiles/cmake_module/*.cmake)
embed(pytorch_texts.h text toolkit/pytorch/*.py toolkit/pytorch/*.cmake)
embed(switch_texts.h switch toolkit/switch/*)
embed(editor_texts.h editor toolkit/editor/*)
embed(bin2c_text.h script nvcc/bin2c.sh)
embed(package_texts.h package toolkit/package/*.cmake buildfiles/cmake_module/thrust.cmake)

# And so do the libraries that the toolkit preloads.
foreach(name overlay divert)
  add_library(hipify-${name} MODULE toolkit/overlay/${name}.c)
  target_compile_options(hipify-${name} PRIVATE -fno-sanitize=all)
  target_link_options(hipify-${name} PRIVATE -fno-sanitize=all -s)
  add_custom_command(OUTPUT ${generated}/${name}_bytes.c
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=$<TARGET_FILE:hipify-${name}>
      -DOUTPUT=${generated}/${name}_bytes.c -P ${CMAKE_CURRENT_SOURCE_DIR}/toolkit/overlay/embed.cmake
    DEPENDS hipify-${name} toolkit/overlay/embed.cmake VERBATIM)
  target_sources(hipify-tables PRIVATE ${generated}/${name}_bytes.c)
endforeach()

# libclang is loaded at run time, so only its header is needed here.
file(GLOB llvm_roots /usr/lib/llvm-19 /usr/lib/llvm-[2-9][0-9])
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_roots} PATH_SUFFIXES include REQUIRED)
find_library(JANSSON jansson REQUIRED)

sources(library_sources maps/*.c clang/*.c model/*.c analysis/*.c sema/*.c sema/*/*.c
  unit/*.c rules/*.c rules/*/*.c translate/*.c)
list(FILTER library_sources EXCLUDE REGEX "/hipify[.]c$")
add_library(hipify STATIC ${library_sources})
target_include_directories(hipify SYSTEM PUBLIC ${LIBCLANG_INCLUDE_DIR})
target_link_libraries(hipify PUBLIC hipify-tables hipify-base ${JANSSON} ${CMAKE_DL_LIBS})

set(releases ${maps}/source/releases.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${releases})
file(STRINGS ${releases} packaged REGEX "^rocm\t[^\t]+\tdebian-rocm")
list(GET packaged -1 default_rocm)
string(REGEX MATCH "[0-9.]+" default_rocm "${default_rocm}")
target_compile_definitions(hipify PUBLIC DEFAULT_ROCM="${default_rocm}")

sources(run_sources catalog/*.c estimate/*.c report/*.c check/*.c nvcc/*.c buildfiles/*.c
  buildfiles/*/*.c tree/*.c toolkit/*.c)
target_sources(hipify PRIVATE ${run_sources})

# The installed library takes from the archive only what translate/hipify.c needs.
add_library(hipify-shared SHARED translate/hipify.c)
target_link_libraries(hipify-shared PRIVATE hipify)
target_link_options(hipify-shared PRIVATE LINKER:--as-needed)
target_compile_definitions(hipify-shared PRIVATE HIPIFY_VERSION="${PROJECT_VERSION}")
set_target_properties(hipify-shared PROPERTIES OUTPUT_NAME hipify-c VERSION ${PROJECT_VERSION}
  SOVERSION 0 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(cli)
add_subdirectory(mapgen)
