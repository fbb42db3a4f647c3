# perf's decoder is GPL-2.0. It is compiled unmodified from a tree outside the project.
include(LinuxSource.cmake)
file(WRITE ${PROJECT_BINARY_DIR}/linux-source.txt "${linux}") # for the tests that edit a copy
if(NOT linux)
  skip_adapter(perf "install linux-source, or set PTCONFORM_LINUX_SOURCE to a kernel tree")
  return()
endif()
set(tools ${linux}/tools)
set(decoder ${tools}/perf/util/intel-pt-decoder)

set(version unknown)
if(EXISTS ${linux}/Makefile)
  file(STRINGS ${linux}/Makefile numbers REGEX "^(VERSION|PATCHLEVEL|SUBLEVEL) = [0-9]+$")
  list(TRANSFORM numbers REPLACE ".* " "")
  if(numbers)
    list(JOIN numbers . version)
  endif()
  # A release candidate is named as its tag is, 7.3-rc7, which sorts before the release 7.3.0.
  file(STRINGS ${linux}/Makefile candidate REGEX "^EXTRAVERSION = -rc[0-9]+")
  if(candidate MATCHES "-rc[0-9]+")
    set(suffix ${CMAKE_MATCH_0})
    string(REGEX REPLACE "\\.0$" "" version ${version})
    string(APPEND version ${suffix})
  endif()
endif()

# What differs between kernels is read from their declarations, never from how they behave.
set(features "")
file(STRINGS ${decoder}/intel-pt-insn-decoder.h found REGEX INTEL_PT_OP_ERETS)
if(found)
  string(APPEND features ,fred)
endif()
file(STRINGS ${tools}/arch/x86/include/asm/insn.h found REGEX insn_is_rex2)
if(found)
  string(APPEND features ,apx)
endif()
set(sources ${decoder}/intel-pt-decoder.c ${decoder}/intel-pt-pkt-decoder.c
            ${decoder}/intel-pt-insn-decoder.c ${decoder}/intel-pt-log.c ${tools}/lib/zalloc.c)
file(STRINGS ${decoder}/intel-pt-insn-decoder.c found REGEX "#include.*lib/insn\\.c")
if(NOT found)
  list(APPEND sources ${tools}/arch/x86/lib/insn.c ${tools}/arch/x86/lib/inat.c)
endif()

find_program(AWK_PROGRAM NAMES gawk awk REQUIRED)
set(table_inputs ${tools}/arch/x86/tools/gen-insn-attr-x86.awk
                 ${tools}/arch/x86/lib/x86-opcode-map.txt)
add_custom_command(OUTPUT inat-tables.c DEPENDS ${table_inputs} VERBATIM
                   COMMAND ${AWK_PROGRAM} -f ${table_inputs} > inat-tables.tmp
                   COMMAND ${CMAKE_COMMAND} -E rename inat-tables.tmp inat-tables.c)
add_custom_target(perf_opcode_tables DEPENDS inat-tables.c)

add_library(perf_headers INTERFACE)
target_include_directories(perf_headers SYSTEM INTERFACE
  ${decoder} ${tools}/include ${tools}/arch/x86/include ${tools}/perf ${tools}/perf/util
  ${tools}/lib/perf/include ${CMAKE_CURRENT_BINARY_DIR})

add_library(perf_decoder STATIC ${sources} strings.c)
add_dependencies(perf_decoder perf_opcode_tables)
target_link_libraries(perf_decoder PRIVATE perf_headers)
target_compile_options(perf_decoder PRIVATE -w -fno-strict-aliasing)
# UBSan checks it too, but for three things that do no harm on x86. Linux 6.1 reads payloads at odd
# addresses. Every version shifts a 1 into the sign bit of an int, and, if it is not told the nominal
# frequency, turns an infinite estimate of cycles into an integer.
target_compile_options(perf_decoder PRIVATE -fno-sanitize=alignment,shift-base,float-cast-overflow)

add_library(ptc_perf_glue STATIC adapter.c buffers.c packets.c samples.c)
target_link_libraries(ptc_perf_glue PUBLIC ptc_adapter_support PRIVATE perf_headers)
target_compile_definitions(ptc_perf_glue PRIVATE LINUX_VERSION="${version}"
                                                 LINUX_FEATURES="${features}")

add_library(ptc_adapter_perf INTERFACE)
target_link_libraries(ptc_adapter_perf INTERFACE ptc_perf_glue perf_decoder)
add_adapter(perf ptc_adapter_perf)
