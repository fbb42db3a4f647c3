#ifndef PTCONFORM_CLI_DRAFT_H
#define PTCONFORM_CLI_DRAFT_H

#include "ref/load/input.h"

/* If the reference cannot decode the capture, writes a draft into the folder and says so. Returns
 * an exit status: PTC_EXIT_FAILED if it wrote one, and PTC_EXIT_OK if there was no need. */
int ptc_offer_draft(struct ptref_input *input, const char *folder);

#endif
