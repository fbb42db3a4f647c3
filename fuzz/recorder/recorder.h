/* Runs a real program step by step, and writes what the hardware would have sent. */
#ifndef PTCONFORM_RECORDER_H
#define PTCONFORM_RECORDER_H

#include "fuzz/generator/folder.h"

struct ptc_recorded {
    struct ptref_config config;
    int status;   /* of the program, from waitpid */
    int signal;   /* that stopped the recording before the program ended, or 0 */
    bool spawned; /* it started threads or processes that are not in the recording */
};

/* The plan gives the traits of encoding. False if nothing should be kept; `error` then says why,
 * unless the folder knows. */
bool ptc_record(char **program, const struct ptc_plan *plan, uint64_t seed,
                struct ptc_folder *folder, struct ptc_recorded *result, GError **error);

#endif
