add_compile_definitions(PTCONFORM_VERSION="${PROJECT_VERSION}")

list_sources(sources ptref)
add_executable(ptref ${sources} input_options.c libipt_options.c)
target_link_libraries(ptref PRIVATE ptref_tools)

list_sources(sources ptconform)
add_executable(ptconform ${sources} input_options.c libipt_options.c)
target_link_libraries(ptconform PRIVATE fuzzing)

set(installed_vectors ${CMAKE_INSTALL_FULL_DATADIR}/ptconform/vectors)
cmake_path(RELATIVE_PATH installed_vectors BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
set_source_files_properties(ptconform/selection.c PROPERTIES COMPILE_DEFINITIONS
    "PTCONFORM_SOURCE_VECTORS=\"${PROJECT_SOURCE_DIR}/vectors\";PTCONFORM_INSTALLED_VECTORS=\"${installed_vectors}\"")

file(GLOB tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*_test.py)
foreach(test ${tests})
  add_command_test(${test})
endforeach()
