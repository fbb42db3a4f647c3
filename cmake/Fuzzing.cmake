# Fuzz targets (docs/nightly.md). The build target `fuzzers` puts their programs in fuzzers/, beside
# targets.tsv, which has a line for each target: name, program, seeds, kind and known failures.
set(PTCONFORM_FUZZ_ENGINE "" CACHE STRING
    "What links a fuzzing engine, such as -fsanitize=fuzzer; or `replay` for none")
if(PTCONFORM_TESTS AND NOT PTCONFORM_FUZZ_ENGINE)
  set(PTCONFORM_FUZZ_ENGINE replay)
endif()
if(PTCONFORM_FUZZ_ENGINE)
  add_custom_target(fuzzers)
  add_library(fuzz_engine INTERFACE)
  file(WRITE ${PROJECT_BINARY_DIR}/fuzzers/targets.tsv "")
endif()
if(PTCONFORM_FUZZ_ENGINE STREQUAL replay)
  add_library(replay_main STATIC ${PROJECT_SOURCE_DIR}/testing/replay_main.c)
  target_link_libraries(replay_main PRIVATE PkgConfig::GLIB)
  target_link_libraries(fuzz_engine INTERFACE $<TARGET_OBJECTS:replay_main> replay_main)
elseif(PTCONFORM_FUZZ_ENGINE)
  separate_arguments(engine UNIX_COMMAND "${PTCONFORM_FUZZ_ENGINE}")
  target_link_libraries(fuzz_engine INTERFACE ${engine})
endif()

function(add_fuzz_program program source)
  add_executable(${program} ${source})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzzers)
  target_link_libraries(${program} PRIVATE fuzz_engine PkgConfig::GLIB ${ARGN})
  add_dependencies(fuzzers ${program})
endfunction()

# The kind and the known failures are empty for a parser.
function(list_fuzz_target name program seeds kind known)
  file(APPEND ${PROJECT_BINARY_DIR}/fuzzers/targets.tsv
       "${name}\t${program}\t${PROJECT_SOURCE_DIR}/corpus/${seeds}\t${kind}\t${known}\n")
endfunction()

# add_fuzz_target(NAME_fuzz.c LIBRARY...): a parser's target. The tests replay corpus/NAME.
function(add_fuzz_target source)
  cmake_path(GET source STEM program)
  string(REGEX REPLACE "_fuzz$" "" name ${program})
  if(PTCONFORM_FUZZ_ENGINE)
    add_fuzz_program(${program} ${source} ${ARGN})
    list_fuzz_target(${name} ${program} ${name} "" "")
  endif()
  if(PTCONFORM_TESTS)
    ptconform_test(${program} ${program} corpus/${name})
  endif()
endfunction()
