/* ELF files as a source of code. */
#ifndef PTREF_LOAD_ELF_FILE_H
#define PTREF_LOAD_ELF_FILE_H

#include "ref/load/input.h"

#include <gelf.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Elf, elf_end)

/* NULL, and an error that names the file, unless it is an x86 ELF file. */
Elf *ptref_elf_open(const struct ptref_file *file, GError **error);

/* The loadable segments that are not empty, as a new array of GElf_Phdr. */
GArray *ptref_elf_segments(Elf *elf);

/* The segment that holds the byte at `offset` in the file, or NULL. */
const GElf_Phdr *ptref_elf_segment_at(const GArray *segments, uint64_t offset);

/* Where the file's own addresses put the byte at `offset`. False if no segment holds it. */
bool ptref_elf_address(const GArray *segments, uint64_t offset, uint64_t *address);

/* Maps the segments of `binary` into the input's map, the lowest at `base` unless that is 0. With
 * a `code_path`, that file has the bytes and `binary` only the symbols. */
bool ptref_load_elf(struct ptref_input *input, struct ptref_file *binary, uint64_t base,
                    const char *code_path, GError **error);

/* Maps what a core file, such as /proc/kcore, holds of `count` ranges. It reads only those.
 * `model` gives the symbols and the bias. */
bool ptref_load_core(struct ptref_input *input, const char *path, const struct ptref_range *ranges,
                     size_t count, struct ptref_mapping model, GError **error);

#endif
