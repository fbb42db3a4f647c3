list_sources(sources .)
add_library(support STATIC ${sources})
target_link_libraries(support PUBLIC PkgConfig::GLIB PkgConfig::JANSSON)

add_unit_test(text_test.c support)
