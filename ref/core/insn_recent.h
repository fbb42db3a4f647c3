#ifndef PTREF_INSN_RECENT_H
#define PTREF_INSN_RECENT_H

#include <ptref/image.h>

/* The encodings that Zydis 4.0 knows. */
enum ptref_code ptref_decode_older_insn(const uint8_t *code, size_t size, unsigned bits,
                                        struct ptref_insn *insn);

/* Those that Intel has added since. */
enum ptref_code ptref_decode_recent_insn(const uint8_t *code, size_t size, unsigned bits,
                                         struct ptref_insn *insn);

#endif
