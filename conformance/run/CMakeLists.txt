add_library(ptc_run STATIC known.c run.c)
target_link_libraries(ptc_run PUBLIC ptc_process ptc_report)
