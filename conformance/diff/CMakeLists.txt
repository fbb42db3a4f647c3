add_library(ptc_diff STATIC diff_command.c divergence.c windows.c)
target_link_libraries(ptc_diff PUBLIC ptc_command ptc_oracle ptref_open)
target_link_libraries(ptconform PRIVATE ptc_diff)

add_command_test(diff_test.py)
