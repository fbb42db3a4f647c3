# Ubuntu's `perf` is a script that fails unless the running kernel's tools are installed.
execute_process(COMMAND perf --version RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
if(NOT status EQUAL 0)
  skip_adapter(perf-script "install linux-perf, or put perf on the PATH")
  return()
endif()

add_library(ptc_adapter_perf_script STATIC adapter.c)
target_link_libraries(ptc_adapter_perf_script PUBLIC ptc_adapter_support ptref_tools)
add_adapter(perf-script ptc_adapter_perf_script)

add_command_test(perf_script_test.py)
