cmake_minimum_required(VERSION 3.25)
project(ptconform VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Conformance suite, reference decoder and fuzzer for Intel Processor Trace")

include(GNUInstallDirs)
include(cmake/Settings.cmake)
include(cmake/Testing.cmake)
include(cmake/Fuzzing.cmake)

# Each of these depends only on those before it; tasks/layers.py checks that.
add_subdirectory(support)
add_subdirectory(ref)
add_subdirectory(conformance)
add_subdirectory(fuzz)
add_subdirectory(cli)

add_subdirectory(bench)
add_subdirectory(coverage)
add_subdirectory(examples)
add_subdirectory(packaging)
