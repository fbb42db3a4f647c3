# What a command needs, wherever it lives: options, vectors, adapters, known failures, reports.
add_library(ptc_command STATIC command.c)
target_link_libraries(ptc_command PUBLIC ptc_run)

add_executable(ptconform main.c)
target_compile_definitions(ptconform PRIVATE PTCONFORM_VERSION="${PROJECT_VERSION}")
target_link_libraries(ptconform PRIVATE ptc_command)
