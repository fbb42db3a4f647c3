add_library(ptref_perfdata_writer STATIC writer.c code_files.c)
target_include_directories(ptref_perfdata_writer PUBLIC ${PROJECT_SOURCE_DIR}/ref)
target_link_libraries(ptref_perfdata_writer PUBLIC ptconform::ptref PkgConfig::GLIB)
