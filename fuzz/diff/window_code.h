/* The pages of code that one window of a capture runs, as they were when it ran them. */
#ifndef PTCONFORM_WINDOW_CODE_H
#define PTCONFORM_WINDOW_CODE_H

#include "conformance/case/case.h"

#include <ptref/ptref.h>

struct ptc_window_code {
    GTree *tree;
    struct ptc_kept_page *latest;
};

struct ptc_window_code ptc_window_code_new(void);
void ptc_window_code_clear(struct ptc_window_code *pages);

/* Keeps the page of this address, unless one is kept already. `when` is an offset in the trace. */
void ptc_keep_page(struct ptc_window_code *pages, const struct ptref_state *state, uint64_t address,
                   size_t when);

/* False if other code is kept at these addresses, as after a switch to another process. */
bool ptc_keep_code(struct ptc_window_code *pages, const struct ptref_state *state, uint64_t address,
                   size_t size, size_t when);

/* Drops the pages that were last used before this offset. */
void ptc_forget_pages(struct ptc_window_code *pages, size_t before);

void ptc_add_pages(struct ptc_case *window, const struct ptc_window_code *pages);

#endif
