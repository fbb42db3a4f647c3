/* The two sources of an instruction's length and class, in the order in which they are asked. */
#ifndef PTREF_INSN_H
#define PTREF_INSN_H

#include <ptref/image.h>

/* The encodings that Zydis knows. */
enum ptref_code ptref_decode_older_insn(const uint8_t *code, size_t size, unsigned bits,
                                        struct ptref_insn *insn);

/* Those that Intel has added since Zydis 4.0. */
enum ptref_code ptref_decode_recent_insn(const uint8_t *code, size_t size, unsigned bits,
                                         struct ptref_insn *insn);

#endif
