add_library(ptc_reduce STATIC cause.c choices.c finding.c probe.c reduce.c trace.c)
target_link_libraries(ptc_reduce PUBLIC ptc_generator ptc_oracle ptc_vectors)

add_library(ptc_reduce_command STATIC command.c)
target_link_libraries(ptc_reduce_command PRIVATE ptc_reduce ptc_command)
target_link_libraries(ptconform PRIVATE ptc_reduce_command)
