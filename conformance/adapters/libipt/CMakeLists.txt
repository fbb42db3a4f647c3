set(PTCONFORM_LIBIPT_ROOT "" CACHE PATH "The prefix that libipt is installed under, if not the system's")

# Not cached, so that a new root takes effect in a tree that is already configured.
if(PTCONFORM_LIBIPT_ROOT)
  set(only PATHS ${PTCONFORM_LIBIPT_ROOT} NO_DEFAULT_PATH)
endif()
find_path(libipt_headers intel-pt.h ${only} PATH_SUFFIXES include libipt/include NO_CACHE)
find_library(libipt_library ipt ${only} PATH_SUFFIXES lib lib64 lib/${CMAKE_LIBRARY_ARCHITECTURE}
             NO_CACHE)
if(NOT libipt_headers OR NOT libipt_library)
  if(PTCONFORM_LIBIPT_ROOT)
    message(FATAL_ERROR "PTCONFORM_LIBIPT_ROOT: ${PTCONFORM_LIBIPT_ROOT} has no libipt with intel-pt.h")
  endif()
  skip_adapter(libipt "install libipt-dev, or set PTCONFORM_LIBIPT_ROOT")
  skip_adapter(libipt-block "install libipt-dev, or set PTCONFORM_LIBIPT_ROOT")
  return()
endif()

add_library(ptc_libipt STATIC events.c flow.c packets.c setup.c)
target_include_directories(ptc_libipt SYSTEM PUBLIC ${libipt_headers})
target_link_libraries(ptc_libipt PUBLIC ptc_adapter_support ${libipt_library})

add_library(ptc_adapter_libipt STATIC insn.c)
target_link_libraries(ptc_adapter_libipt PUBLIC ptc_libipt)
add_adapter(libipt ptc_adapter_libipt)

add_library(ptc_adapter_libipt_block STATIC block.c)
target_link_libraries(ptc_adapter_libipt_block PUBLIC ptc_libipt)
add_adapter(libipt-block ptc_adapter_libipt_block)
