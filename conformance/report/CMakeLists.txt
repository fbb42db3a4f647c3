add_library(ptc_report STATIC failure.c html.c junit.c results.c table.c terminal.c)
target_link_libraries(ptc_report PUBLIC ptc_vectors PkgConfig::JANSSON)

add_fuzz_target(results_fuzz.c ptc_report)
