# `cmake --install` and `cpack -G DEB`. The maps and the helpers are inside the program and every
# link is relative, so an installation can be moved.
include(GNUInstallDirs)

install(TARGETS hipify-c)
install(FILES ${manual}/hipify-c.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/hipify-c.bash RENAME hipify-c
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# zsh searches the first under /usr/local, and on Debian the second under /usr.
install(FILES ${manual}/_hipify-c DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES ${manual}/_hipify-c DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

set(public_header ${PROJECT_SOURCE_DIR}/src/translate/hipify.h)
install(TARGETS hipify-shared)
install(FILES ${public_header} TYPE INCLUDE)
file(RELATIVE_PATH HIPIFY_INCLUDE_FROM_LIBDIR ${CMAKE_INSTALL_FULL_LIBDIR}
  ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(hipify-c.pc.in hipify-c.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hipify-c.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# find_package(hipify-c), from an installation or from the build folder.
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_DATADIR}/cmake/hipify-c)
# hipify_sources gives HIP's compiler the flags that the toolkit does.
set(defaults ${PROJECT_SOURCE_DIR}/maps/rules/nvcc_defaults.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${defaults} package/switch.cmake)
file(STRINGS ${defaults} HIPIFY_NVCC_DEFAULTS
  REGEX "^(kernels-optimised|habits-tolerated|silent-results)\t")
list(TRANSFORM HIPIFY_NVCC_DEFAULTS REPLACE "^.*\t" "")
list(JOIN HIPIFY_NVCC_DEFAULTS " " HIPIFY_NVCC_DEFAULTS)
file(READ package/switch.cmake HIPIFY_SWITCH)
set(library libhipify-c.so.${PROJECT_VERSION})
set(from ${CMAKE_INSTALL_FULL_DATADIR}/cmake/hipify-c)
file(RELATIVE_PATH HIPIFY_PROGRAM ${from} ${CMAKE_INSTALL_FULL_BINDIR}/hipify-c)
file(RELATIVE_PATH HIPIFY_LIBRARY ${from} ${CMAKE_INSTALL_FULL_LIBDIR}/${library})
file(RELATIVE_PATH HIPIFY_INCLUDE ${from} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(package/hipify-c-config.cmake.in hipify-c-config.cmake @ONLY)
set(HIPIFY_PROGRAM hipify-c)
set(HIPIFY_LIBRARY ${library})
set(HIPIFY_INCLUDE include)
configure_file(${public_header} ${PROJECT_BINARY_DIR}/include/hipify.h COPYONLY)
configure_file(package/hipify-c-config.cmake.in ${PROJECT_BINARY_DIR}/hipify-c-config.cmake @ONLY)
write_basic_package_version_file(hipify-c-config-version.cmake COMPATIBILITY AnyNewerVersion
  ARCH_INDEPENDENT)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hipify-c-config.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/hipify-c-config-version.cmake DESTINATION ${package})

# What bears the names of AMD's tools stays off PATH, so that it hides them only by a user's choice.
set(drop_ins ${CMAKE_INSTALL_LIBEXECDIR}/hipify-c)
file(RELATIVE_PATH program ${CMAKE_INSTALL_FULL_LIBEXECDIR}/hipify-c
  ${CMAKE_INSTALL_FULL_BINDIR}/hipify-c)
foreach(name hipify-c hipify-clang hipify-perl)
  file(CREATE_LINK ${program} ${CMAKE_CURRENT_BINARY_DIR}/${name}.link SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.link DESTINATION ${drop_ins} RENAME ${name})
endforeach()
sources(scripts ${PROJECT_SOURCE_DIR}/bin/hip*.sh)
install(PROGRAMS ${scripts} DESTINATION ${drop_ins})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The hipify-c project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "CUDA to HIP source translator")
set(CPACK_PACKAGE_DESCRIPTION
  "Translates CUDA files and whole projects to HIP, for AMD GPUs. It needs no\nCUDA or ROCm installation.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# dpkg-shlibdeps finds what is linked, but not libclang, which is loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libclang1-19 | libclang1-20 | libclang1-21 | libclang1-22")
include(CPack)
