target_sources(ptref_library PRIVATE
  rules.c cpu.c packet_table.c packet.c dump.c insn.c insn_common.c insn_recent.c image.c runs.c
  decode.c walk.c branch.c async.c context.c events.c sync.c time.c errata.c)

add_unit_test(library_test.c ptconform::ptref PkgConfig::GLIB
              -Wl,--wrap=malloc,--wrap=calloc,--wrap=reallocarray)
add_unit_test(insn_test.c ptconform::ptref)
add_fuzz_target(memo_fuzz.c ptconform::ptref)
