add_library(ptc_oracle STATIC needs.c oracle.c)
target_link_libraries(ptc_oracle PUBLIC ptc_judge)
