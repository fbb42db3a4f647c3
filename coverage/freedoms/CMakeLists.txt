# The reference's adapter with other legal choices, for `./dev freedoms` and freedoms_test.
list_sources(sources .)
add_executable(ptconform-freedoms ${sources} $<TARGET_OBJECTS:ptc_adapter_main>)
target_link_libraries(ptconform-freedoms PRIVATE ptc_adapter_ref ptconform::adapter conformance)
if(NOT PTCONFORM_TESTS)
  set_target_properties(ptconform-freedoms PROPERTIES EXCLUDE_FROM_ALL TRUE)
endif()

foreach(name ptc_adapter ptref_decode ptref_read_packet ptref_find_psb ptref_decode_insn
             ptref_track_returns ptref_follow_compressed_ret ptref_forget_calls ptref_follow_pge
             ptref_follow_psb ptref_follow_ptw ptref_gather_cfe ptref_gather_mode ptref_keep_time)
  target_link_options(ptconform-freedoms PRIVATE LINKER:--wrap=${name})
endforeach()

add_command_test(freedoms_test.py)
