target_sources(ptref_library PRIVATE
  rules.c cpu.c packet_table.c packet.c dump.c errata.c insn.c insn_recent.c image.c runs.c)
