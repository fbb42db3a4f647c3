target_sources(ptref_library PRIVATE
  names.c record.c record_format.c record_parse.c config_text.c packet_encode.c)
