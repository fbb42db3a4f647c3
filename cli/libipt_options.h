/* The options of libipt's ptxed and ptdump, so that their command lines can be used as they are. */
#ifndef PTCONFORM_LIBIPT_OPTIONS_H
#define PTCONFORM_LIBIPT_OPTIONS_H

#include "ref/load/perf/pevent.h"

struct ptref_libipt_options {
    struct ptref_pevent pevent;
    struct {
        uint64_t cfg, a, b;
    } ranges[PTREF_MAX_RANGES];
    GStringChunk *texts;
};

/* The input owns the result. */
struct ptref_libipt_options *ptref_libipt_options_new(struct ptref_input *input);

/* Adds the options to the group, hidden from its help. `take` gets them, as it does the others. */
void ptref_add_libipt_options(GOptionGroup *group, GOptionArgFunc take);

/* `name` is one of those, without its dashes. */
bool ptref_set_libipt_option(struct ptref_libipt_options *options, const char *name,
                             const char *value, GError **error);

/* Adds the filter and TraceStop ranges that the options have given. */
bool ptref_add_libipt_ranges(const struct ptref_libipt_options *options,
                             struct ptref_config *config, GError **error);

#endif
