/* The IMAGE options. Each adds code to the input's map, or sets an error that names the file. */
#ifndef PTREF_LOAD_IMAGES_H
#define PTREF_LOAD_IMAGES_H

#include "ref/load/input.h"

/* FILE[:FROM[-TO]]:ADDR */
bool ptref_raw_option(struct ptref_input *input, const char *value, GError **error);

/* FILE[:0xBASE][:CODEFILE] */
bool ptref_elf_option(struct ptref_input *input, const char *value, GError **error);

/* PREFIX.addr lists page addresses, and PREFIX.dump holds the pages. */
bool ptref_pages_option(struct ptref_input *input, const char *prefix, GError **error);

/* simple-pt's sideband file. It also gives the CPU and the clocks. */
bool ptref_sideband_option(struct ptref_input *input, const char *path, GError **error);
bool ptref_load_sideband(struct ptref_input *input, const struct ptref_file *file, GError **error);

/* As --elf, but the running kernel is then left alone. */
bool ptref_kernel_option(struct ptref_input *input, const char *value, GError **error);

struct ptref_cpu ptref_this_processor(void);

/* If a trace with a sideband file enters a kernel that no option has named, loads code and symbols
 * from /proc, under the sysroot if there is one. */
void ptref_load_running_kernel(struct ptref_input *input);

#endif
