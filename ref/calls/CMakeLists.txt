add_library(ptref_calls STATIC
            command.c disassemble.c follow.c json.c loops.c nesting.c places.c stack.c stretches.c
            text.c trace_events.c)
target_link_libraries(ptref_calls PUBLIC ptref_command)

add_command_test(calls_test.py)
add_fuzz_target(calls_fuzz.c ptref_calls)
add_command_test(recorded_test.py)
