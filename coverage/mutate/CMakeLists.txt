add_command_test(mutate_test.py)
