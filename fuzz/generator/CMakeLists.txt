add_library(ptc_generator STATIC
  anomalies.c clock.c events.c faults.c generator.c log.c machine.c plan.c pool.c port.c program.c
  steps.c tracer.c truth.c upsets.c writing.c)
target_include_directories(ptc_generator PUBLIC ..)
target_link_libraries(ptc_generator PUBLIC ptc_judge)

add_executable(ptconform-agree agree.c)
target_link_libraries(ptconform-agree PRIVATE ptc_generator ptc_adapter_ref)

add_library(ptc_generate_command STATIC folder.c generate_command.c)
target_link_libraries(ptc_generate_command PUBLIC ptc_generator ptc_command ptref_load ptref_perfdata_writer)
target_link_libraries(ptconform PRIVATE ptc_generate_command)

add_unit_test(generator_test.c ptc_generator ptc_adapter_ref)
add_command_test(generate_test.py)
