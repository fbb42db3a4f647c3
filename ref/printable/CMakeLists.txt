# Apart from the loaders, so that the fuzz targets get it without elfutils.
add_library(ptref_printable STATIC printable.c)
target_include_directories(ptref_printable PUBLIC .)
target_link_libraries(ptref_printable PUBLIC PkgConfig::GLIB)
add_unit_test(printable_test.c ptref_printable)
