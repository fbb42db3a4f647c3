add_library(ptc_targets STATIC
            contain.c generated.c isolate.c landmarks.c mutated.c raw.c tally.c target.c)
target_link_libraries(ptc_targets PUBLIC fuzzing ptc_adapter_support)

# What users link their adapter with: one archive that is whole by itself.
set(parts ptc_targets fuzzing conformance ptc_adapter_support ptref_tools ptref_library support)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(ptconform-fuzz STATIC ${objects} text_adapter.c)
target_link_libraries(ptconform-fuzz PRIVATE conformance)
set_target_properties(ptconform-fuzz PROPERTIES LINKER_LANGUAGE C)

if(NOT PTCONFORM_FUZZ_ENGINE)
  return()
endif()

# libFuzzer's tree spends its time on the decoder. Paths through the rest say nothing about one, and
# AFL++'s tree and the tests run that rest under the sanitizers.
function(compile_with options library)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*.c")
  file(GLOB sources ${ARGN})
  set_source_files_properties(${sources} TARGET_DIRECTORY ${library} PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()
if(CMAKE_C_FLAGS MATCHES fuzzer-no-link)
  foreach(part ptc_targets fuzzing)
    target_compile_options(${part} PRIVATE -fno-sanitize=all)
  endforeach()
  compile_with(-fno-sanitize=all conformance conformance/judge conformance/case conformance/expect)
  # A byte that chooses a case is no address or length, so noting comparisons would not help.
  compile_with("-fsanitize=fuzzer-no-link;-fno-sanitize-coverage=trace-cmp" fuzzing fuzz/generator)
  compile_with(-fno-sanitize-coverage=trace-cmp ptref_library ref/packet ref/code ref/flow ref/tables)
endif()

# One program serves all of a decoder's targets.
set(kinds packets flow generated mutated encodings psb)
set(seed_folders packets flow generated mutated generated generated)
foreach(decoder ref perf libipt libipt-block)
  string(REPLACE - _ identifier ${decoder})
  set(program ${identifier}_fuzz)
  set(known ${PROJECT_SOURCE_DIR}/conformance/known-failures/${decoder}.txt)
  if(TARGET ptc_adapter_${identifier})
    add_fuzz_program(${program} $<TARGET_OBJECTS:ptc_targets> ptc_targets ptc_adapter_${identifier})
  endif()
  foreach(kind seeds IN ZIP_LISTS kinds seed_folders)
    # Both of libipt's decoders share its packet decoder.
    if(NOT "${decoder}-${kind}" STREQUAL libipt-block-packets)
      list_fuzz_target(${decoder}-${kind} ${program} ${seeds} ${kind} ${known})
    endif()
  endforeach()
endforeach()
add_command_test(targets_test.py)
if(PTCONFORM_TESTS)
  add_fuzz_program(faulty_fuzz ${PROJECT_SOURCE_DIR}/testing/faulty_adapter.c $<TARGET_OBJECTS:ptc_targets> ptc_targets
                   $<TARGET_OBJECTS:ptc_adapter_ref> ptc_adapter_ref -Wl,--wrap=ptc_adapter)
endif()
