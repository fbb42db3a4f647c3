/* Copies of the pages in which a stepped program has run code. */
#ifndef PTCONFORM_PAGES_H
#define PTCONFORM_PAGES_H

#include "fuzz/generator/folder.h"
#include "fuzz/recorder/stepper.h"

/* A set of struct ptc_page, by address. */
GHashTable *ptc_pages_new(void);

/* Sees to it that the pages hold the instruction at `site`. False if other code has run at its
 * addresses, since one image cannot hold both. */
bool ptc_pages_keep(GHashTable *pages, struct ptc_stepper *stepper, const struct ptc_task *task,
                    const struct ptc_site *site);

/* An array of struct ptc_page * that borrows them. */
GPtrArray *ptc_pages_list(GHashTable *pages);

#endif
