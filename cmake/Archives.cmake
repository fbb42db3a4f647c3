# Loading a dozen shared libraries takes longer than decoding a small trace. So a program with the
# property LINK_ARCHIVES gets their static archives instead, where all of them are installed.
option(PTCONFORM_ARCHIVES "Link ptref with static archives, so that it starts sooner" ON)

# offer_archives(PREFIX), after pkg_check_modules(PREFIX ... IMPORTED_TARGET).
function(offer_archives prefix)
  if(NOT PTCONFORM_ARCHIVES)
    return()
  endif()
  set(target PkgConfig::${prefix})
  set(archives "")
  foreach(name ${${prefix}_STATIC_LIBRARIES})
    if(name MATCHES "^(m|dl|rt|pthread|atomic)$") # these come with the C library or the compiler
      list(APPEND archives ${name})
      continue()
    endif()
    find_library(ARCHIVE_${name} lib${name}.a HINTS ${${prefix}_STATIC_LIBRARY_DIRS})
    if(NOT ARCHIVE_${name})
      return()
    endif()
    list(APPEND archives ${ARCHIVE_${name}})
  endforeach()
  get_target_property(shared ${target} INTERFACE_LINK_LIBRARIES)
  set(wanted "$<BOOL:$<TARGET_PROPERTY:LINK_ARCHIVES>>")
  list(TRANSFORM archives REPLACE ".+" "$<${wanted}:\\0>")
  list(TRANSFORM shared REPLACE ".+" "$<$<NOT:${wanted}>:\\0>")
  set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES ${archives} ${shared})
endfunction()
