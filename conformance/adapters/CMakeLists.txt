# Each adapter is a library ptc_adapter_NAME that defines `ptc_adapter`, and a program.

add_library(ptc_guard STATIC main/guard.c)
target_include_directories(ptc_guard PUBLIC
                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/conformance/include>)
target_link_libraries(ptc_guard PUBLIC ptconform::ptref)

# Whole by itself, because users link it too.
add_library(ptc_adapter_main STATIC main/main.c main/request.c main/guard.c)
add_library(ptconform::adapter ALIAS ptc_adapter_main)
set_target_properties(ptc_adapter_main PROPERTIES OUTPUT_NAME ptconform-adapter EXPORT_NAME adapter)
target_include_directories(ptc_adapter_main PRIVATE ..
                           PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/conformance/include>)
target_link_libraries(ptc_adapter_main PUBLIC ptconform::ptref PRIVATE PkgConfig::JANSSON)

add_library(ptc_adapter_support STATIC support.c)
target_include_directories(ptc_adapter_support PUBLIC .. ../include)
target_link_libraries(ptc_adapter_support PUBLIC ptconform::ptref)

# adapters.txt has a line for each decoder: its name, and why it is not built if it is not.
set(adapter_list ${PROJECT_BINARY_DIR}/adapters.txt)
file(WRITE ${adapter_list} "")

# add_adapter(NAME LIBRARY...): the program ptconform-NAME.
function(add_adapter name)
  add_executable(ptconform-${name} $<TARGET_OBJECTS:ptc_adapter_main>)
  target_link_libraries(ptconform-${name} PRIVATE ${ARGN} ptconform::adapter)
  file(APPEND ${adapter_list} "${name}\n")
endfunction()

function(skip_adapter name remedy)
  message(NOTICE "ptconform-${name} is not built: ${remedy}")
  file(APPEND ${adapter_list} "${name} ${remedy}\n")
  file(REMOVE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ptconform-${name})
endfunction()

add_library(ptc_adapter_ref STATIC ref.c)
target_link_libraries(ptc_adapter_ref PUBLIC ptc_adapter_support)
target_compile_definitions(ptc_adapter_ref PRIVATE PTCONFORM_VERSION="${PROJECT_VERSION}")
add_adapter(ref ptc_adapter_ref)

add_subdirectory(libipt)
add_subdirectory(perf)

add_fuzz_target(main/request_fuzz.c ptc_adapter_support ptconform::adapter)
set_target_properties(ptconform-ref PROPERTIES EXCLUDE_FROM_ALL ON)
