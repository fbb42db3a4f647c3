# The generator, the recorder, the reducer and the fuzz targets.
add_subdirectory(generator)
add_subdirectory(record)
add_subdirectory(reduce)
add_subdirectory(search)
add_subdirectory(targets)
add_subdirectory(nightly)
