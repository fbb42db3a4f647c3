/* The code of a generated system. A file is a row of small blocks, each with one instruction that
 * matters, and an indirect jump leads from any block to any other. A block is written when it is
 * first needed, so a file holds only code that runs. */
#ifndef PTCONFORM_SYSTEM_CODE_H
#define PTCONFORM_SYSTEM_CODE_H

#include "fuzz/generator/pool.h"
#include "ref/load/perf/writer.h"

/* After a few plain instructions, a block has: */
enum ptc_block {
    PTC_BLOCK_PLAIN, /* nothing more */
    PTC_BLOCK_LOOP,  /* a conditional branch back to its start */
    PTC_BLOCK_CALL,
    PTC_BLOCK_RETURN,
    PTC_BLOCK_SYSCALL,
    PTC_BLOCK_SYSRET,
    PTC_BLOCK_IRET,
    PTC_BLOCK_MOV_CR3,
    PTC_BLOCK_VMPTRLD,
    PTC_BLOCK_VMRESUME,
    PTC_BLOCK_PATCH, /* a NOP that the kernel can turn into a jump over the next instruction */
    PTC_BLOCK_COUNT
};

struct ptc_line {
    uint32_t offset;
    struct ptc_form form;
    bool matters;
};

struct ptc_code_file {
    struct ptref_perf_record record; /* that describes it, without its bytes */
    unsigned number;                 /* files differ by it, so that the wrong one shows */
    GArray *lines;                   /* struct ptc_line */
    GByteArray *bytes;
    unsigned blocks[PTC_BLOCK_COUNT]; /* the index of each one's first line, plus 1 */
    bool is_missing;                  /* no tool can find it */
    char name[32];
};

extern const struct ptc_form ptc_patched_jump;

struct ptc_code_file *ptc_code_file_new(unsigned number);
void ptc_code_file_free(struct ptc_code_file *file);

/* The index of the block's first line. */
unsigned ptc_block_start(struct ptc_code_file *file, enum ptc_block block);

static inline const struct ptc_line *ptc_line_at(const struct ptc_code_file *file, unsigned index)
{
    return &g_array_index(file->lines, struct ptc_line, index);
}

#endif
