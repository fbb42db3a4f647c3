list_sources(sources generator system recorder reduce campaign diff)
add_library(fuzzing STATIC ${sources})
target_link_libraries(fuzzing PUBLIC conformance ptref_tools)

add_subdirectory(targets)
add_subdirectory(nightly)

add_unit_test(generator/generator_test.c fuzzing ptc_adapter_ref)
add_unit_test(campaign/search_test.c fuzzing ptc_adapter_ref)
add_unit_test(campaign/leads_test.c fuzzing)
