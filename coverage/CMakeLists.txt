add_subdirectory(freedoms)
add_subdirectory(mutate)

add_executable(ptconform-rules-named EXCLUDE_FROM_ALL lines/rules_named.c)
target_link_libraries(ptconform-rules-named PRIVATE fuzzing)

add_executable(ptconform-agree agree.c)
target_link_libraries(ptconform-agree PRIVATE fuzzing ptc_adapter_ptref)

add_unit_test(resume_test.c fuzzing)

add_executable(ptconform-survey survey.c ../cli/input_options.c ../cli/libipt_options.c)
target_link_libraries(ptconform-survey PRIVATE conformance ptref_tools)
add_command_test(survey_test.py)
add_command_test(runs_of_three_test.py)
