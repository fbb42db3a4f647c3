# The peers of `./dev bench`. The tests' tree builds them too, so that they cannot rot.
if(NOT TARGET libipt)
  return()
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_library(bench_peers STATIC capture.c libipt_peer.c)
target_link_libraries(bench_peers PUBLIC libipt)

add_executable(bench-libipt libipt_main.c)
target_link_libraries(bench-libipt PRIVATE bench_peers)

add_executable(bench-library library_main.c)
target_link_libraries(bench-library PRIVATE bench_peers ptconform::ptref m)
if(TARGET libxdc)
  add_executable(bench-edges edges_main.c libxdc_peer.c)
  target_link_libraries(bench-edges PRIVATE bench_peers ptref_tools libxdc m)
endif()
