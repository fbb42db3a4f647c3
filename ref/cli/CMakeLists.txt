add_library(ptref_command STATIC command.c output.c)
target_link_libraries(ptref_command PUBLIC ptref_open PkgConfig::JANSSON)

add_executable(ptref main.c decode.c dump.c)
set_target_properties(ptref PROPERTIES LINK_ARCHIVES ON)
target_compile_definitions(ptref PRIVATE PTCONFORM_VERSION="${PROJECT_VERSION}")
target_link_libraries(ptref PRIVATE ptref_calls ptref_check_command ptref_command)

add_command_test(outside_test.py)
add_command_test(ptref_test.py)
