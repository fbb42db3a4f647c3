# The reference's adapter with other legal choices, for `./dev freedoms` and freedoms_test.
list_sources(sources .)
list(FILTER sources EXCLUDE REGEX "check\\.c$")
add_library(freedoms OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(freedoms PUBLIC ptc_adapter_ref conformance)
foreach(name ptc_adapter ptref_decode ptref_read_packet ptref_find_psb ptref_decode_insn
             ptref_track_returns ptref_follow_compressed_ret ptref_forget_calls ptref_follow_pge
             ptref_follow_psb ptref_follow_ptw ptref_gather_cfe ptref_gather_mode ptref_keep_time)
  target_link_options(freedoms INTERFACE LINKER:--wrap=${name})
endforeach()

add_executable(ptconform-freedoms $<TARGET_OBJECTS:ptc_adapter_main>)
target_link_libraries(ptconform-freedoms PRIVATE freedoms ptconform::adapter)
add_executable(freedoms-check check.c)
target_link_libraries(freedoms-check PRIVATE freedoms)
if(NOT PTCONFORM_TESTS)
  set_target_properties(ptconform-freedoms freedoms-check PROPERTIES EXCLUDE_FROM_ALL TRUE)
endif()

add_command_test(freedoms_test.py)
