# The decoder, as it is installed. It needs only Zydis.
list_sources(sources packet code flow tables text)
add_library(ptref_library STATIC ${sources})
add_library(ptconform::ptref ALIAS ptref_library)
set_target_properties(ptref_library PROPERTIES OUTPUT_NAME ptref EXPORT_NAME ptref)
target_compile_options(ptref_library PRIVATE -fno-semantic-interposition)
target_link_libraries(ptref_library PUBLIC ${ZYDIS_LIBRARY})

# What is built on the decoder: the loaders, the call tree and the diagnoses.
pkg_check_modules(LIBDW REQUIRED IMPORTED_TARGET libdw libelf)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
find_library(IBERTY_LIBRARY iberty REQUIRED)
list_sources(sources load load/perf output split calls check)
add_library(ptref_tools STATIC ${sources})
target_link_libraries(ptref_tools PUBLIC ptconform::ptref support PkgConfig::LIBDW PkgConfig::ZSTD
                                         ${IBERTY_LIBRARY})

# The target core_tests builds, and core-tests.txt names, the unit tests that `./dev coverage` and
# `./dev mutate ref` run. List the quick ones first.
add_custom_target(core_tests)
file(WRITE ${PROJECT_BINARY_DIR}/core-tests.txt "")
function(add_core_test source)
  if(PTCONFORM_TESTS)
    cmake_path(GET source STEM name)
    add_unit_test(${source} ptconform::ptref PkgConfig::GLIB ${ARGN})
    add_dependencies(core_tests ${name})
    file(APPEND ${PROJECT_BINARY_DIR}/core-tests.txt "${name}\n")
  endif()
endfunction()

add_core_test(flow/script_test.c)
add_core_test(packet/packet_test.c)
add_core_test(tables/tables_test.c)
add_core_test(code/image_test.c -Wl,--wrap=malloc,--wrap=calloc,--wrap=reallocarray)
add_core_test(code/insn_test.c)
add_unit_test(text/grammar_test.c ptconform::ptref)
add_fuzz_target(code/cache_fuzz.c ptconform::ptref)
add_fuzz_target(text/record_fuzz.c ptconform::ptref)

add_command_test(load/perf/perfdata_test.py)
add_unit_test(load/perf/perfdata_writer_test.c ptref_tools)
add_fuzz_target(load/perf/perfdata_fuzz.c ptref_tools)
add_fuzz_target(load/perf/bundle_fuzz.c ptref_tools)
add_fuzz_target(load/elf_fuzz.c ptref_tools)
add_fuzz_target(load/sideband_fuzz.c ptref_tools)
add_fuzz_target(split/split_fuzz.c ptref_tools)
add_fuzz_target(calls/calls_fuzz.c ptref_tools)
