# Each adapter is a library ptc_adapter_NAME that defines `ptc_adapter`, and a program.

# Whole by itself, because users link it too.
add_library(ptc_adapter_main STATIC main/main.c main/request.c main/guard.c)
add_library(ptconform::adapter ALIAS ptc_adapter_main)
set_target_properties(ptc_adapter_main PROPERTIES OUTPUT_NAME ptconform-adapter EXPORT_NAME adapter)
target_link_libraries(ptc_adapter_main PUBLIC ptconform::ptref PRIVATE PkgConfig::JANSSON)

add_library(ptc_adapter_support STATIC support.c main/guard.c main/request.c)
target_link_libraries(ptc_adapter_support PUBLIC ptconform::ptref PRIVATE PkgConfig::JANSSON)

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

# find_decoder(NAME ROOT_VARIABLE HEADER LIBRARY): defines the target NAME and sets NAME_found.
# Nothing is cached, so that a new root takes effect in a tree that is already configured.
function(find_decoder name variable header library)
  set(root ${${variable}})
  if(root)
    file(REAL_PATH ${root} root EXPAND_TILDE)
    set(only PATHS ${root} NO_DEFAULT_PATH)
  endif()
  find_path(found_headers ${header} ${only} PATH_SUFFIXES include ${name}/include NO_CACHE)
  find_library(found_library ${library} ${only}
               PATH_SUFFIXES lib lib64 lib/${CMAKE_LIBRARY_ARCHITECTURE} NO_CACHE)
  if(found_headers AND found_library)
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${found_headers})
    target_link_libraries(${name} INTERFACE ${found_library})
    set(${name}_found TRUE PARENT_SCOPE)
  elseif(root)
    message(FATAL_ERROR "${variable}: ${root} does not hold both ${name} and ${header}")
  endif()
endfunction()

add_library(ptc_adapter_ref STATIC ref.c)
target_link_libraries(ptc_adapter_ref PUBLIC ptc_adapter_support)
target_compile_definitions(ptc_adapter_ref PRIVATE PTCONFORM_VERSION="${PROJECT_VERSION}")
add_library(ptc_adapter_ptref STATIC ref.c)
target_link_libraries(ptc_adapter_ptref PUBLIC ptc_adapter_support conformance)
target_compile_definitions(ptc_adapter_ptref PRIVATE PTCONFORM_VERSION="${PROJECT_VERSION}"
                                                     PTC_WITH_RECORDINGS)
add_adapter(ref ptc_adapter_ptref)

add_subdirectory(libipt)
add_subdirectory(perf)
add_subdirectory(perf_script)

set(PTCONFORM_LIBXDC_ROOT "" CACHE PATH "The prefix that libxdc is installed under, if not the system's")
find_decoder(libxdc PTCONFORM_LIBXDC_ROOT libxdc.h xdc)
if(libxdc_found)
  add_library(ptc_adapter_libxdc STATIC libxdc.c)
  target_link_libraries(ptc_adapter_libxdc PUBLIC ptc_adapter_support libxdc)
  add_adapter(libxdc ptc_adapter_libxdc)
else()
  skip_adapter(libxdc "install libxdc, or set PTCONFORM_LIBXDC_ROOT")
endif()

add_fuzz_target(main/request_fuzz.c ptc_adapter_support)
add_unit_test(adapter_parts_test.c ptc_adapter_support)
add_command_test(adapter_main_test.py)
add_command_test(rust/rust_test.py)
add_command_test(findings_test.py)
add_command_test(known_failures_test.py)
add_command_test(perf_fixes_test.py)

# For the tests and the benchmark.
add_executable(faulty_adapter ${PROJECT_SOURCE_DIR}/testing/faulty_adapter.c $<TARGET_OBJECTS:ptc_adapter_ref>)
set_target_properties(faulty_adapter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(faulty_adapter PRIVATE ptc_adapter_ref ptconform::adapter -Wl,--wrap=ptc_adapter)

if(PTCONFORM_TESTS)
  add_executable(echo_adapter main/echo_adapter.c)
  set_target_properties(echo_adapter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(echo_adapter PRIVATE ptc_adapter_support ptconform::adapter)
  add_executable(caching_adapter ${PROJECT_SOURCE_DIR}/testing/caching_adapter.c)
  set_target_properties(caching_adapter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(caching_adapter PRIVATE ptc_adapter_support ptconform::adapter PkgConfig::GLIB)
endif()
