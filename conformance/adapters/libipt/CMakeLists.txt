set(PTCONFORM_LIBIPT_ROOT "" CACHE PATH "The prefix that libipt is installed under, if not the system's")
find_decoder(libipt PTCONFORM_LIBIPT_ROOT intel-pt.h ipt)
if(NOT libipt_found)
  skip_adapter(libipt "install libipt-dev, or set PTCONFORM_LIBIPT_ROOT")
  skip_adapter(libipt-block "install libipt-dev, or set PTCONFORM_LIBIPT_ROOT")
  return()
endif()

add_library(ptc_libipt STATIC events.c flow.c packets.c setup.c)
target_link_libraries(ptc_libipt PUBLIC ptc_adapter_support libipt)

add_library(ptc_adapter_libipt STATIC insn.c)
target_link_libraries(ptc_adapter_libipt PUBLIC ptc_libipt)
add_adapter(libipt ptc_adapter_libipt)

add_library(ptc_adapter_libipt_block STATIC block.c)
target_link_libraries(ptc_adapter_libipt_block PUBLIC ptc_libipt)
add_adapter(libipt-block ptc_adapter_libipt_block)
