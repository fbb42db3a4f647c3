target_sources(ptref_library PRIVATE
  names.c record.c record_format.c record_parse.c config_text.c packet_encode.c)

add_unit_test(text_test.c ptconform::ptref)
add_fuzz_target(record_fuzz.c ptconform::ptref)
