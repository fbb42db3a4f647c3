/* What the adapters in this folder share. */
#ifndef PTCONFORM_ADAPTERS_SUPPORT_H
#define PTCONFORM_ADAPTERS_SUPPORT_H

#include <ptconform/adapter.h>

/* Records with fields named by the end of their key: RECORD(PTREF_CBR, FIELD(RATIO, 24)). */
#define RECORD PTREF_RECORD
#define FIELD(key, value)                                                                          \
    {                                                                                              \
        PTREF_KEY_##key, (value)                                                                   \
    }
#define BARE_RECORD(record_kind) ((struct ptref_record){.kind = (record_kind)})

/* The record, with one more field if the decoder has a value for it. */
static inline struct ptref_record ptc_with(struct ptref_record record, bool known,
                                           enum ptref_key key, uint64_t value)
{
    if (known)
        ptref_set(&record, key, value);
    return record;
}

static inline struct ptref_record ptc_error(enum ptref_cause cause, const char *note)
{
    struct ptref_record record = RECORD(PTREF_ERROR, FIELD(CAUSE, cause));
    record.note = note;
    return record;
}

/* Notices a decoder that keeps calling its adapter but has nothing to report. A step that reports
 * nothing has to consume trace, so the size of the trace bounds a row of them. */
struct ptc_watch {
    struct ptc_sink *sink;
    uint64_t limit, idle_steps;
    bool spent; /* the budget */
};

struct ptc_watch ptc_watch(const struct ptc_input *input, struct ptc_sink *sink);
void ptc_watch_pass(struct ptc_watch *watch, const struct ptref_record *record);

static inline void ptc_watch_emit(struct ptc_watch *watch, struct ptref_record record)
{
    ptc_watch_pass(watch, &record);
}

/* False if decoding must stop. An endless row of steps spends the budget on errors, which gives
 * the verdict of a time-out without the wait. */
bool ptc_watch_step(struct ptc_watch *watch);

/* Finds code for a decoder that reads it through a callback. */
struct ptc_code {
    const struct ptc_input *input;
    const struct ptref_section *section; /* of the last address that was read */
    uint8_t joined[PTREF_MAX_INSN_SIZE + 1];
};

/* Up to sizeof `joined` bytes at the address, across adjacent sections; NULL if it has no code.
 * Where sections overlap, a guest gets the one that names a VMCS, and the host the other. */
const uint8_t *ptc_code_at(struct ptc_code *code, uint64_t address, bool guest, size_t *size);

#endif
