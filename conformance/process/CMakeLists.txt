add_library(ptc_process STATIC child.c reply.c request.c spawn.c)
target_link_libraries(ptc_process PUBLIC ptc_vectors PkgConfig::JANSSON)

add_fuzz_target(reply_fuzz.c ptc_process)
