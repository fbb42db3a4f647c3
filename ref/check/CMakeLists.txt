add_library(ptref_check STATIC blame.c survey.c trial.c)
target_link_libraries(ptref_check PUBLIC ptref_load)

add_library(ptref_check_command STATIC command.c)
target_link_libraries(ptref_check_command PUBLIC ptref_check ptref_command)

add_command_test(check_test.py)
