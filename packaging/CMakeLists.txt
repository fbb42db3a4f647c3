# cmake --install and cpack.
include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR}/ptconform)

install(TARGETS ptref ptconform)
foreach(adapter ref libipt libipt-block perf-script)
  if(TARGET ptconform-${adapter})
    install(TARGETS ptconform-${adapter})
    list(APPEND adapters ptconform-${adapter})
  endif()
endforeach()
# These hold or need code that is not ours to hand on: `cmake --install build --component local`.
foreach(adapter perf libxdc)
  if(TARGET ptconform-${adapter})
    install(TARGETS ptconform-${adapter} COMPONENT local EXCLUDE_FROM_ALL)
  endif()
endforeach()

install(DIRECTORY ../vectors ../conformance/known-failures DESTINATION ${data}
        PATTERN families EXCLUDE PATTERN *.py EXCLUDE PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE)
install(FILES ../README.md ../CONTRIBUTING.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN *_test.py EXCLUDE PATTERN target EXCLUDE)
install(DIRECTORY ../conformance/adapters/rust DESTINATION ${data}
        PATTERN *_test.py EXCLUDE PATTERN target EXCLUDE)

install(DIRECTORY ../include/ TYPE INCLUDE)
install(TARGETS ptref_library ptc_adapter_main EXPORT ptconform
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/ptconform)
install(EXPORT ptconform NAMESPACE ptconform:: FILE ptconform-targets.cmake DESTINATION ${cmake_files})
write_basic_package_version_file(ptconform-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ptconform-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/ptconform-config-version.cmake
        DESTINATION ${cmake_files})

# A build tree has the libraries in lib/ too, so PKG_CONFIG_PATH=build/lib/pkgconfig is enough to link
# them. The installed files use relative paths, so that they work under any prefix.
install(TARGETS ptconform-fuzz)
set_target_properties(ptref_library ptc_adapter_main ptconform-fuzz PROPERTIES
                      ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
           OUTPUT_VARIABLE installed_includes)
foreach(module ptref ptconform-adapter ptconform-fuzz)
  set(includes "\"${PROJECT_SOURCE_DIR}/include\"")
  configure_file(${module}.pc.in ${PROJECT_BINARY_DIR}/lib/pkgconfig/${module}.pc @ONLY)
  set(includes "\${libdir}/${installed_includes}")
  configure_file(${module}.pc.in ${module}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${module}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

find_program(HELP2MAN help2man)
if(HELP2MAN)
  set(pages ${CMAKE_CURRENT_BINARY_DIR}/man1)
  add_custom_command(OUTPUT man1/ptconform.1.gz VERBATIM
    DEPENDS ptref ptconform nightly-job ${adapters} man-pages.sh
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/man-pages.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${pages}
            ${adapters})
  add_custom_target(man-pages ALL DEPENDS man1/ptconform.1.gz)
  install(DIRECTORY ${pages} TYPE MAN)
else()
  message(NOTICE "The man pages are not built: install help2man")
endif()

set(CPACK_PACKAGE_CONTACT "The ptconform authors <maintainers@ptconform.example>" CACHE STRING
    "The maintainer of the Debian package")

# Debian's policy asks for these two files, under these names and in these forms.
install(FILES ../LICENSE TYPE DOC RENAME copyright)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
execute_process(COMMAND gzip --best --no-name --force --keep changelog
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION
    "Validates decoders of Intel Processor Trace against vectors and generated\ntraces, and tells why a trace does not decode. It needs no PT hardware.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3, pkgconf, libzydis-dev, libjansson-dev, libglib2.0-dev, libyaml-dev, libzstd-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang, libclang-rt-dev, llvm, afl++, linux-perf")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

add_command_test(package_test.py)
