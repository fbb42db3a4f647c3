target_sources(ptref_library PRIVATE
  rules.c cpu.c packet_table.c packet.c dump.c insn.c insn_common.c insn_recent.c image.c runs.c
  decode.c walk.c branch.c async.c context.c events.c sync.c time.c errata.c)

# The target core_tests builds, and core-tests.txt names, the unit tests that `./dev coverage` and
# `./dev mutate ref` run. List the quick ones first.
add_custom_target(core_tests)
file(WRITE ${PROJECT_BINARY_DIR}/core-tests.txt "")
function(add_core_test source)
  if(PTCONFORM_TESTS)
    cmake_path(GET source STEM name)
    add_unit_test(${source} ${ARGN})
    add_dependencies(core_tests ${name})
    file(APPEND ${PROJECT_BINARY_DIR}/core-tests.txt "${name}\n")
  endif()
endfunction()

add_core_test(library_test.c ptconform::ptref PkgConfig::GLIB
              -Wl,--wrap=malloc,--wrap=calloc,--wrap=reallocarray)
add_core_test(insn_test.c ptconform::ptref)
add_fuzz_target(memo_fuzz.c ptconform::ptref)
