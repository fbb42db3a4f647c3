add_library(ptc_report STATIC failure.c html.c junit.c results.c table.c terminal.c)
target_link_libraries(ptc_report PUBLIC ptc_vectors PkgConfig::JANSSON)
