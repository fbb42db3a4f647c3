/* A run of `perf record`: the trace buffers, each with a model of the hardware, one clock behind
 * them all, and the kernel's records. Both the generator and the recorder drive it. */
#ifndef PTCONFORM_SESSION_H
#define PTCONFORM_SESSION_H

#include "fuzz/generator/tracer.h"
#include "ref/load/perf/writer.h"

/* A thread, and the CPU that it is on. The idle thread has the ids 0. */
struct ptc_who {
    uint32_t pid, tid, cpu;
    bool in_guest;
};

/* Offsets in all that a tracer has sent; `end` is outside. */
struct ptc_span {
    uint64_t start, end;
};

struct ptc_buffer {
    struct ptc_tracer tracer;
    struct ptc_who user;              /* the last to use it */
    bool is_on;                       /* TraceEn */
    unsigned runs;                    /* how often it has been switched on */
    uint64_t paused_at, copied, lost; /* offsets, and how many bytes found no room */
    GArray *kept;                     /* struct ptc_span: what is in the file */
};

struct ptc_session {
    const struct ptref_perf_setup *setup;
    struct ptc_buffer *buffers;
    size_t buffer_count;
    uint64_t now, epoch; /* the TSC is their sum */
    uint64_t ring_size;  /* of a snapshot or a sample */
    void (*take)(void *context, const struct ptref_perf_record *record);
    void *context;
};

/* `session` has all but its buffers. Their clocks start as `clock`. */
void ptc_session_init(struct ptc_session *session, const struct ptc_plan *plan,
                      const struct ptc_clock *clock);
void ptc_session_clear(struct ptc_session *session);

static inline uint64_t ptc_buffer_size(const struct ptc_buffer *buffer)
{
    return buffer->tracer.log.start + buffer->tracer.log.trace->len;
}

/* Lets time pass, and has the buffer catch up with it if that is on. It may be NULL. */
void ptc_session_wait(struct ptc_session *session, struct ptc_buffer *buffer, uint64_t ticks);

/* The kernel writes a record about a thread. Returns the time of that. */
uint64_t ptc_session_note(struct ptc_session *session, struct ptc_who who,
                          struct ptref_perf_record record);

/* `at` is the kernel's next instruction if the kernel is traced, and otherwise NULL. */
void ptc_start_tracing(struct ptc_session *session, struct ptc_buffer *buffer, struct ptc_who who,
                       struct ptc_site *at);

/* The last `lost` bytes found no room in the buffer. */
void ptc_stop_tracing(struct ptc_session *session, struct ptc_buffer *buffer, struct ptc_site *at,
                      uint64_t lost);

/* Puts into the file what is new in a buffer that is off, or a snapshot or a sample of it. */
void ptc_copy_buffer(struct ptc_session *session, struct ptc_buffer *buffer);

#endif
