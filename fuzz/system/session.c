#include "fuzz/system/session.h"

#include "fuzz/generator/packet_writer.h"

#include <ptref/packet.h>

/* Writing a record takes time, so that no rounding can put it beside a timing packet. */
enum { RECORD_TICKS = 16 };

void ptc_session_init(struct ptc_session *session, const struct ptc_plan *plan,
                      const struct ptc_clock *clock)
{
    const struct ptref_perf_setup *setup = session->setup;
    session->now = clock->now;
    session->epoch = clock->epoch;
    session->buffer_count = setup->cpus ? setup->cpus : setup->threads;
    session->buffers = g_new0(struct ptc_buffer, session->buffer_count);
    for (size_t i = 0; i < session->buffer_count; i++) {
        struct ptc_buffer *buffer = &session->buffers[i];
        ptc_tracer_init(&buffer->tracer, plan, false);
        buffer->tracer.clock = *clock;
        buffer->kept = g_array_new(false, false, sizeof(struct ptc_span));
    }
}

void ptc_session_clear(struct ptc_session *session)
{
    for (size_t i = 0; i < session->buffer_count; i++) {
        ptc_log_clear(&session->buffers[i].tracer.log);
        g_array_unref(session->buffers[i].kept);
    }
    g_free(session->buffers);
}

/* The model lets time pass by itself too, as inside an interrupt. */
static void catch_up_with_tracers(struct ptc_session *session)
{
    for (size_t i = 0; i < session->buffer_count; i++)
        session->now = MAX(session->now, session->buffers[i].tracer.clock.now);
}

void ptc_session_wait(struct ptc_session *session, struct ptc_buffer *buffer, uint64_t ticks)
{
    catch_up_with_tracers(session);
    session->now += ticks;
    if (buffer && buffer->is_on)
        ptc_wait_until(&buffer->tracer, session->now);
}

uint64_t ptc_session_note(struct ptc_session *session, struct ptc_who who,
                          struct ptref_perf_record record)
{
    ptc_session_wait(session, NULL, RECORD_TICKS);
    uint64_t now = session->now;
    if (session->setup->has_time)
        record.time = ptref_perf_nanoseconds(session->setup, session->epoch + now);
    record.cpu = session->setup->cpus && !who.in_guest ? who.cpu : 0;
    record.pid = who.pid;
    record.tid = who.tid;
    record.in_guest = who.in_guest;
    session->take(session->context, &record);
    session->now += RECORD_TICKS;
    return now;
}

/* Only the first start has a PSB+. Each has the time and the mode, and no compressed address
 * (SDM 35.2.8.3). */
void ptc_start_tracing(struct ptc_session *session, struct ptc_buffer *buffer, struct ptc_who who,
                       struct ptc_site *at)
{
    struct ptc_tracer *tracer = &buffer->tracer;
    if (buffer->runs == 0)
        ptc_session_note(session, who, (struct ptref_perf_record){.kind = PTREF_PERF_ITRACE_START});
    ptc_session_wait(session, NULL, 0);
    tracer->clock.now = session->now;
    tracer->clock.cycles = 0;
    if (buffer->runs++ == 0) {
        ptc_trace_psb(tracer, NULL);
    } else {
        ptc_send_time(tracer);
        ptc_send_ratio(tracer, false);
    }
    tracer->stated = (struct ptc_context){.cr3 = tracer->context.cr3};
    tracer->last_ip_disputed = true;
    buffer->is_on = true;
    buffer->user = who;
    if (at)
        ptc_trace_enable(tracer, at);
}

static bool is_ring(const struct ptc_session *session)
{
    return session->setup->snapshots || session->setup->samples;
}

static void keep(struct ptc_buffer *buffer, uint64_t start, uint64_t end, bool joins)
{
    GArray *kept = buffer->kept;
    if (joins && kept->len > 0)
        g_array_index(kept, struct ptc_span, kept->len - 1).end = end;
    else
        g_array_append_vals(kept, &(struct ptc_span){start, end}, 1);
}

static const uint8_t *bytes_at(const struct ptc_buffer *buffer, uint64_t offset)
{
    return buffer->tracer.log.trace->data + (offset - buffer->tracer.log.start);
}

static void copy_piece(struct ptc_session *session, struct ptc_buffer *buffer, uint64_t start,
                       uint64_t end, uint64_t position)
{
    struct ptref_perf_record piece = {PTREF_PERF_TRACE, .tsc = session->epoch + session->now,
                                      .offset = position, .bytes = bytes_at(buffer, start),
                                      .count = end - start};
    if (session->setup->cpus)
        piece.cpu = buffer - session->buffers;
    else
        piece.pid = piece.tid = buffer->user.tid;
    session->take(session->context, &piece);
}

static void copy_stream(struct ptc_session *session, struct ptc_buffer *buffer, uint64_t end)
{
    const GArray *kept = buffer->kept;
    copy_piece(session, buffer, buffer->copied, end, buffer->copied - buffer->lost);
    keep(buffer, buffer->copied, end,
         kept->len > 0 &&
             g_array_index(kept, struct ptc_span, kept->len - 1).end == buffer->copied);
}

/* For a ring, the kernel writes no AUX records. */
void ptc_stop_tracing(struct ptc_session *session, struct ptc_buffer *buffer, struct ptc_site *at,
                      uint64_t lost)
{
    ptc_session_wait(session, buffer, 0);
    if (at)
        ptc_trace_async(&buffer->tracer, PTC_INTERRUPT, at, NULL);
    ptc_flush(&buffer->tracer);
    buffer->is_on = false;
    uint64_t end = ptc_buffer_size(buffer);
    lost = MIN(lost, end - buffer->paused_at - 1);
    if (!is_ring(session))
        ptc_session_note(session, buffer->user,
                         (struct ptref_perf_record){
                             PTREF_PERF_AUX, .offset = buffer->paused_at - buffer->lost,
                             .size = end - lost - buffer->paused_at, .is_lost = lost > 0});
    buffer->paused_at = end;
    if (lost > 0) {
        copy_stream(session, buffer, end - lost);
        buffer->copied = end;
        buffer->lost += lost;
    }
}

/* A sample has the size of the ring even if that has never been filled. */
static void copy_sample(struct ptc_session *session, struct ptc_buffer *buffer, uint64_t start)
{
    size_t count = ptc_buffer_size(buffer) - start;
    g_autofree uint8_t *ring = g_malloc0(session->ring_size);
    memcpy(ring + session->ring_size - count, bytes_at(buffer, start), count);
    ptc_session_note(
        session, buffer->user,
        (struct ptref_perf_record){PTREF_PERF_SAMPLE, .bytes = ring, .count = session->ring_size});
}

/* Until the ring has wrapped, perf copies only what is new. A decoder can join two copies by a
 * PSB+ that both hold. */
static void copy_ring(struct ptc_session *session, struct ptc_buffer *buffer)
{
    uint64_t end = ptc_buffer_size(buffer);
    bool has_wrapped = end > session->ring_size;
    uint64_t start = has_wrapped ? end - session->ring_size : 0;
    if (session->setup->samples) {
        copy_sample(session, buffer, start);
    } else {
        start = has_wrapped ? start : buffer->copied;
        copy_piece(session, buffer, start, end, start % session->ring_size);
    }
    uint64_t psb = start + ptref_find_psb(bytes_at(buffer, start), end - start, 0);
    keep(buffer, MAX(start, buffer->copied), end, psb < buffer->copied);
}

void ptc_copy_buffer(struct ptc_session *session, struct ptc_buffer *buffer)
{
    if (buffer->copied == ptc_buffer_size(buffer))
        return;
    ptc_session_wait(session, NULL, RECORD_TICKS);
    if (is_ring(session))
        copy_ring(session, buffer);
    else
        copy_stream(session, buffer, ptc_buffer_size(buffer));
    buffer->copied = ptc_buffer_size(buffer);
}
