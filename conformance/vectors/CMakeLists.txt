add_library(ptc_vectors STATIC text.c)
target_link_libraries(ptc_vectors PUBLIC ptc_judge PRIVATE PkgConfig::YAML)
