add_library(ptref_library STATIC)
add_library(ptconform::ptref ALIAS ptref_library)
set_target_properties(ptref_library PROPERTIES OUTPUT_NAME ptref EXPORT_NAME ptref)
target_include_directories(ptref_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ptref_library PUBLIC ${ZYDIS_LIBRARY})

add_subdirectory(core)
add_subdirectory(text)
add_subdirectory(perfdata)
