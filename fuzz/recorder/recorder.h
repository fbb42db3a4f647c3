/* Runs a real program step by step, and writes what the hardware would have sent. */
#ifndef PTCONFORM_RECORDER_H
#define PTCONFORM_RECORDER_H

#include "fuzz/generator/folder.h"

struct ptc_recorded {
    struct ptref_config config;
    int status;            /* of the program, from waitpid */
    int signal;            /* that stopped the recording before the program ended, or 0 */
    bool spawned;          /* it started threads or processes that are not in the recording */
    unsigned threads;      /* in perf.data */
    uint64_t changed_code; /* the address at which trace.pt had to end, or 0 */
};

/* Other threads are followed if the folder has a perf.data. The plan gives the traits of encoding.
 * False if nothing should be kept; `error` then says why, unless the folder knows. */
bool ptc_record(char **program, const struct ptc_plan *plan, uint64_t seed,
                struct ptc_folder *folder, struct ptc_recorded *result, GError **error);

#endif
