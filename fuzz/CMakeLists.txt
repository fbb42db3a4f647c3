# The generator, the recorder, the reducer and the fuzz targets.
add_subdirectory(generator)
