# The generator, the recorder, the reducer and the fuzz targets.
