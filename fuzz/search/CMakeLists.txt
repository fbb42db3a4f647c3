add_library(ptc_search STATIC findings.c search.c)
target_link_libraries(ptc_search PUBLIC ptc_run PRIVATE ptc_reduce)

add_library(ptc_fuzz_command STATIC command.c)
target_link_libraries(ptc_fuzz_command PRIVATE ptc_search ptc_generator ptc_command)
target_link_libraries(ptconform PRIVATE ptc_fuzz_command)

add_unit_test(search_test.c ptc_search ptc_generator ptc_adapter_ref)
add_command_test(fuzz_command_test.py)
