# Tests sit beside what they test. They run in the source root, and find the programs through
# PTCONFORM_BIN and the outside data through PTCONFORM_OUTSIDE.
option(PTCONFORM_TESTS "Build the tests" OFF)
set(PTCONFORM_OUTSIDE ${PROJECT_SOURCE_DIR}/../shared/outside CACHE PATH
    "Test data made by others; tests that need it skip when it is absent")

if(PTCONFORM_TESTS)
  enable_testing()
  pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_library(check_main STATIC testing/check_main.c testing/judge_rows.c)
  target_link_libraries(check_main PUBLIC PkgConfig::CHECK PRIVATE conformance)
endif()

add_library(round_trip STATIC EXCLUDE_FROM_ALL testing/round_trip.c)
target_link_libraries(round_trip PUBLIC conformance)

# CTest starts these first, in this order, so that no long test is left to run alone at the end.
set(long_tests known_failures_test perf_fixes_test fuzz_command_test nightly_test causes_test run_test
    freedoms_test mutate_test shipped_test diff_test views_test findings_test search_test package_test
    cause_trials_test)

function(ptconform_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set(environment
      PTCONFORM_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} PTCONFORM_OUTSIDE=${PTCONFORM_OUTSIDE}
      PYTHONPATH=${PROJECT_SOURCE_DIR}/testing PYTHONDONTWRITEBYTECODE=1 G_SLICE=always-malloc
      # Filling ASan's default quarantine of 256 MB costs each process a page fault for each page.
      ASAN_OPTIONS=quarantine_size_mb=16:malloc_context_size=10)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
  list(FIND long_tests ${name} place)
  if(place GREATER_EQUAL 0)
    math(EXPR cost "1000 - ${place}")
    set_tests_properties(${name} PROPERTIES COST ${cost})
  endif()
endfunction()

# add_unit_test(NAME_test.c LIBRARY...): a Check test; the file defines add_tests().
function(add_unit_test source)
  if(PTCONFORM_TESTS)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} PRIVATE check_main ${ARGN})
    ptconform_test(${name} ${name})
  endif()
endfunction()

# add_command_test(NAME_test.py): a unittest file that runs the programs as users do.
function(add_command_test source)
  if(PTCONFORM_TESTS)
    cmake_path(GET source STEM name)
    ptconform_test(${name} ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/${source} -v)
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  endif()
endfunction()
