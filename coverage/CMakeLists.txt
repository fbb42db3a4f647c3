add_subdirectory(mutate)
