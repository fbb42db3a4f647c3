list_sources(sources case sendable vectors judge expect runner report)
add_library(conformance STATIC ${sources})
target_link_libraries(conformance PUBLIC ptconform::ptref support PRIVATE PkgConfig::YAML)

add_subdirectory(adapters)

foreach(test judge judge_flow judge_events)
  add_unit_test(judge/${test}_test.c conformance)
endforeach()
add_unit_test(expect/reference_test.c conformance)
add_unit_test(sendable/sendable_test.c conformance)
add_unit_test(vectors/write_test.c round_trip)
add_command_test(vectors/lengths_test.py)

add_fuzz_target(vectors/vector_fuzz.c round_trip)
add_fuzz_target(vectors/packet_text_fuzz.c conformance)
add_fuzz_target(runner/reply_fuzz.c conformance)
add_fuzz_target(runner/known_fuzz.c conformance)
add_fuzz_target(report/results_fuzz.c conformance)
