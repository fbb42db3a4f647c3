# What a command needs, wherever it lives: options, vectors, adapters, known failures, reports.
add_library(ptc_command STATIC batch.c command.c selection.c)
target_link_libraries(ptc_command PUBLIC ptc_run)

set(installed_vectors ${CMAKE_INSTALL_FULL_DATADIR}/ptconform/vectors)
cmake_path(RELATIVE_PATH installed_vectors BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
set_source_files_properties(selection.c PROPERTIES COMPILE_DEFINITIONS
    "PTCONFORM_SOURCE_VECTORS=\"${PROJECT_SOURCE_DIR}/vectors\";PTCONFORM_INSTALLED_VECTORS=\"${installed_vectors}\"")

add_executable(ptconform browse_commands.c check_command.c export_command.c lint_command.c main.c
               new_command.c report_command.c run_command.c)
target_compile_definitions(ptconform PRIVATE PTCONFORM_VERSION="${PROJECT_VERSION}")
target_link_libraries(ptconform PRIVATE ptc_command ptc_oracle)

add_command_test(output_test.py)
