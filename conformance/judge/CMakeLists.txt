add_library(ptc_judge STATIC capabilities.c case.c decoder.c judge.c pattern.c align.c packets.c
            events.c state.c gaps.c details.c psb.c signature.c)
target_include_directories(ptc_judge PUBLIC .. ../include)
target_link_libraries(ptc_judge PUBLIC ptconform::ptref PkgConfig::GLIB)

if(PTCONFORM_TESTS)
  add_library(judge_test_rows STATIC test_rows.c)
  target_link_libraries(judge_test_rows PUBLIC ptc_judge check_main)
  foreach(test judge_test.c judge_flow_test.c judge_events_test.c)
    add_unit_test(${test} judge_test_rows)
  endforeach()
endif()
