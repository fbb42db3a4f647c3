add_library(support STATIC batch.c files.c json.c output.c progress.c terminal.c text.c)
target_link_libraries(support PUBLIC PkgConfig::GLIB PkgConfig::JANSSON)

add_unit_test(text_test.c support)
