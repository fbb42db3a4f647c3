add_library(ptc_judge STATIC capabilities.c case.c decoder.c judge.c pattern.c align.c packets.c
            events.c state.c gaps.c details.c psb.c signature.c)
target_include_directories(ptc_judge PUBLIC .. ../include)
target_link_libraries(ptc_judge PUBLIC ptconform::ptref PkgConfig::GLIB)
add_unit_test(judge_test.c ptc_judge)
