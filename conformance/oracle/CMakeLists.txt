add_library(ptc_oracle STATIC needs.c oracle.c shrink.c splice.c)
target_link_libraries(ptc_oracle PUBLIC ptc_judge)

add_unit_test(oracle_test.c ptc_oracle)
