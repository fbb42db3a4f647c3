# The job is one executable file: its modules, zipped.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB modules CONFIGURE_DEPENDS job/*.py)
set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ptconform-nightly)
add_custom_command(OUTPUT ${program} DEPENDS ${modules} VERBATIM
  COMMAND ${Python3_EXECUTABLE} -m zipapp ${CMAKE_CURRENT_SOURCE_DIR}/job --main nightly:main
          --python "/usr/bin/env python3" --output ${program})
add_custom_target(nightly-job ALL DEPENDS ${program})
install(PROGRAMS ${program} TYPE BIN)
add_command_test(nightly_test.py)
