add_library(ptc_report STATIC failure.c terminal.c)
target_link_libraries(ptc_report PUBLIC ptc_vectors PkgConfig::JANSSON)
