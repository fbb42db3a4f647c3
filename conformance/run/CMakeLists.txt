add_library(ptc_run STATIC known.c run.c)
target_link_libraries(ptc_run PUBLIC ptc_process ptc_report)

add_command_test(run_test.py)
add_fuzz_target(known_fuzz.c ptc_run)
