add_library(ptc_record_command STATIC code.c record_command.c stepper.c)
target_link_libraries(ptc_record_command PUBLIC ptc_generate_command)
target_link_libraries(ptconform PRIVATE ptc_record_command)

add_command_test(record_test.py)
