add_executable(list_answers list_answers.c)
set_target_properties(list_answers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(list_answers PRIVATE fuzzing)

add_command_test(cause_trials_test.py)
add_command_test(mutate_test.py)
add_command_test(shipped_test.py)
