/* The traced code, by address and address space (CFG-1), and its instructions. */
#ifndef PTREF_IMAGE_H
#define PTREF_IMAGE_H

#include <ptref/record.h>

/* 0 in a section means "in every address space"; in the decoder's state, "not stated yet". */
struct ptref_space {
    uint64_t cr3, vmcs;
};

/* The decoder's VMCS outside a guest. No section has it. */
#define PTREF_NO_GUEST UINT64_MAX

struct ptref_section {
    uint64_t address;
    const uint8_t *bytes; /* not owned; must outlive the image */
    size_t size;
    struct ptref_space space;
    unsigned bits; /* 32 or 64 as the code's file would say, or 0. The reference obeys MODE.Exec. */
};

/* An image remembers the instructions decoded from it, so it serves one thread at a time. */
struct ptref_image;

struct ptref_image *ptref_image_new(void);
void ptref_image_free(struct ptref_image *image);

/* An image of the same sections, for another thread. NULL if memory ran out. */
struct ptref_image *ptref_image_copy(const struct ptref_image *image);

/* Hides what was at these addresses in the same space; with no bytes, leaves a hole. A sink may
 * call it. False if memory ran out or the section passes the end of the address space. */
bool ptref_image_add(struct ptref_image *image, const struct ptref_section *section);

/* Copies up to `size` bytes, across adjacent sections. Returns how many there were. */
size_t ptref_image_read(const struct ptref_image *image, struct ptref_space space, uint64_t address,
                        uint8_t *buffer, size_t size);

enum { PTREF_MAX_INSN_SIZE = 15 };

struct ptref_insn {
    uint64_t ip;
    int32_t displacement; /* of a direct or conditional branch */
    uint8_t size;
    uint8_t class_; /* enum ptref_class */
};

enum ptref_code { PTREF_CODE_OK, PTREF_CODE_MISSING, PTREF_CODE_BAD };

/* Decodes the instruction at `ip`, whose bytes are `code`, as 16-, 32- or 64-bit code. */
enum ptref_code ptref_decode_insn(const uint8_t *code, size_t size, unsigned bits, uint64_t ip,
                                  struct ptref_insn *insn);

/* Where a direct or taken conditional branch goes (INS-19). Outside 64-bit code, 4 GiB wraps. */
static inline uint64_t ptref_branch_target(const struct ptref_insn *insn, unsigned bits)
{
    uint64_t target = insn->ip + insn->size + (uint64_t)(int64_t)insn->displacement;
    return bits != 64 && insn->ip <= UINT32_MAX ? (uint32_t)target : target;
}

#endif
