add_library(ptc_vectors STATIC
            code.c derive.c listing.c lint.c load.c load_lines.c packet_text.c repeat.c text.c
            vector.c write.c yaml_tree.c)
target_link_libraries(ptc_vectors PUBLIC ptc_judge ptref_printable PRIVATE PkgConfig::YAML)
add_command_test(lengths_test.py)

add_library(ptc_round_trip STATIC EXCLUDE_FROM_ALL round_trip.c)
target_link_libraries(ptc_round_trip PUBLIC ptc_process)

add_unit_test(write_test.c ptc_round_trip)
add_command_test(vectors_test.py)
add_fuzz_target(vector_fuzz.c ptc_round_trip)
add_fuzz_target(packet_text_fuzz.c ptc_vectors)
