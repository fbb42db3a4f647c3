add_library(ptc_vectors STATIC
            code.c derive.c listing.c lint.c load.c load_lines.c packet_text.c repeat.c text.c
            vector.c write.c yaml_tree.c)
target_link_libraries(ptc_vectors PUBLIC ptc_judge PRIVATE PkgConfig::YAML)
add_command_test(lengths_test.py)
