add_subdirectory(mutate)

add_executable(ptconform-rules-named EXCLUDE_FROM_ALL lines/rules_named.c)
target_link_libraries(ptconform-rules-named PRIVATE ptc_generator)

add_command_test(copies/shipped_test.py)
add_command_test(copies/freedoms_test.py)
if(PTCONFORM_TESTS)
  # The scratch copy compiles these for itself. Here they get the project's warnings and lint.
  file(GLOB hooks CONFIGURE_DEPENDS copies/freedoms/*.c)
  add_library(freedom_hooks OBJECT ${hooks})
  target_include_directories(freedom_hooks PRIVATE ../ref/core)
  target_link_libraries(freedom_hooks PRIVATE ptc_adapter_support)
endif()
