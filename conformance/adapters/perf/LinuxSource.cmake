# Finds the kernel tree that perf's decoder is compiled from, and sets `linux` to it.
set(PTCONFORM_LINUX_SOURCE "" CACHE PATH
    "A kernel tree to compile perf's decoder from, in place; only its tools/ is needed")
set(PTCONFORM_LINUX_ARCHIVE "/usr/src/linux-source-*.tar.*" CACHE STRING
    "The kernel archive to use when PTCONFORM_LINUX_SOURCE is empty; of a pattern, the newest")

# The archive has to be read almost to its end, so the trees under build/ share one copy.
function(unpack_linux archive result)
  set(home ${PROJECT_SOURCE_DIR}/build)
  cmake_path(IS_PREFIX home ${PROJECT_BINARY_DIR} NORMALIZE shared)
  if(NOT shared)
    set(home ${PROJECT_BINARY_DIR})
  endif()
  set(tree ${home}/linux-source)
  set(${result} ${tree} PARENT_SCOPE)

  file(LOCK ${tree}.lock GUARD FUNCTION)
  file(TIMESTAMP ${archive} stamp "${tree}/unpacked-%s")
  if(EXISTS ${stamp})
    return()
  endif()
  message(NOTICE "Unpacking perf's decoder from ${archive}")
  file(REMOVE_RECURSE ${tree})
  file(MAKE_DIRECTORY ${tree})
  set(members Makefile tools/include tools/arch/x86 tools/lib/zalloc.c tools/lib/perf/include
              tools/perf/*.h tools/perf/util/*.h tools/perf/util/intel-pt-decoder)
  list(TRANSFORM members PREPEND */)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env XZ_OPT=--threads=0
            tar --extract --file ${archive} --touch --no-same-owner --strip-components=1
            --wildcards --no-wildcards-match-slash ${members}
    WORKING_DIRECTORY ${tree} COMMAND_ERROR_IS_FATAL ANY)
  file(TOUCH ${stamp})
endfunction()

if(PTCONFORM_LINUX_SOURCE)
  file(REAL_PATH ${PTCONFORM_LINUX_SOURCE} linux EXPAND_TILDE)
  if(NOT EXISTS ${linux}/tools/perf/util/intel-pt-decoder/intel-pt-decoder.c)
    message(FATAL_ERROR "PTCONFORM_LINUX_SOURCE: ${linux} has no tools/perf/util/intel-pt-decoder")
  endif()
elseif(PTCONFORM_LINUX_ARCHIVE)
  file(GLOB archives CONFIGURE_DEPENDS ${PTCONFORM_LINUX_ARCHIVE})
  list(SORT archives COMPARE NATURAL)
  list(POP_BACK archives newest)
  if(newest)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${newest})
    unpack_linux(${newest} linux)
  endif()
endif()
