add_library(ptref_perfdata_writer STATIC writer.c code_files.c)
target_include_directories(ptref_perfdata_writer PUBLIC ${PROJECT_SOURCE_DIR}/ref)
target_link_libraries(ptref_perfdata_writer PUBLIC ptconform::ptref PkgConfig::GLIB)

pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
offer_archives(ZSTD)
add_library(ptref_perfdata STATIC
            binaries.c buffers.c container.c filters.c reader.c records.c samples.c timeline.c)
target_link_libraries(ptref_perfdata PUBLIC ptref_load PRIVATE PkgConfig::ZSTD)

add_command_test(perfdata_test.py)
add_unit_test(perfdata_writer_test.c ptref_perfdata ptref_perfdata_writer)
add_fuzz_target(perfdata_fuzz.c ptref_perfdata)
