pkg_check_modules(LIBDW REQUIRED IMPORTED_TARGET libdw libelf)
offer_archives(LIBDW)
find_library(IBERTY_LIBRARY iberty REQUIRED)

# What the loaders of each format build on.
add_library(ptref_load STATIC
            elf_file.c elf_symbols.c file.c images.c input.c kernel.c lines.c map.c progress.c sideband.c symbols.c)
target_include_directories(ptref_load PUBLIC ${PROJECT_SOURCE_DIR}/ref)
target_link_libraries(ptref_load PUBLIC ptconform::ptref ptref_printable PkgConfig::GLIB PkgConfig::LIBDW ${IBERTY_LIBRARY})

# The options, and the choice of a loader.
add_library(ptref_open STATIC open.c)
target_link_libraries(ptref_open PUBLIC ptref_load ptref_perfdata)

add_fuzz_target(elf_fuzz.c ptref_load)
add_fuzz_target(sideband_fuzz.c ptref_load)
