/* Drives either of libipt's flow decoders as its manual says: synchronise, then take the pending
 * events and the next instructions in turn, and after an error synchronise again. */
#include "conformance/adapters/libipt/libipt.h"

void ptc_libipt_state(struct ptc_libipt_session *session, enum pt_exec_mode mode, bool speculative)
{
    if (session->view != PTC_VIEW_EVENTS)
        return;
    if (mode != session->mode)
        ptc_watch_emit(&session->watch,
                       RECORD(PTREF_MODE_EXEC, FIELD(BITS, ptc_libipt_bits(mode))));
    if (speculative != session->speculative)
        ptc_watch_emit(&session->watch, RECORD(PTREF_MODE_TSX, FIELD(INTX, speculative)));
    session->mode = mode;
    session->speculative = speculative;
}

static void tell_time(struct ptc_libipt_session *session, uint64_t time)
{
    if (session->view != PTC_VIEW_TIME || (session->time_told && time == session->time))
        return;
    session->time_told = true;
    session->time = time;
    ptc_watch_emit(&session->watch, RECORD(PTREF_TIME, FIELD(TSC, time)));
}

/* Each step of the clock comes with an event, if only a tick. The time of any other event is that
 * of its first packet, so the decoder is asked. */
static void note_time(struct ptc_libipt_session *session, const struct pt_event *event)
{
    uint64_t time;
    if (event && event->type == ptev_tick && event->has_tsc)
        tell_time(session, event->tsc);
    else if (session->calls->time(session->decoder, &time) >= 0)
        tell_time(session, time);
}

static int take_event(struct ptc_libipt_session *session)
{
    struct pt_event event;
    int status = session->calls->event(session->decoder, &event);
    if (status < 0)
        return status;
    if (event.type == ptev_exec_mode)
        session->mode = event.variant.exec_mode.mode;
    if (event.type == ptev_tsx)
        session->speculative = event.variant.tsx.speculative;
    if (session->view == PTC_VIEW_EVENTS || event.type == ptev_overflow)
        ptc_libipt_event(&session->watch, &event);
    note_time(session, &event);
    return status;
}

/* Returns the error that ended the stretch. */
static int follow(struct ptc_libipt_session *session, int status)
{
    while (status >= 0) {
        if (!ptc_watch_step(&session->watch))
            return -pte_eos;
        if (status & pts_event_pending) {
            status = take_event(session);
            continue;
        }
        if (status & pts_eos)
            return -pte_eos;
        status = session->calls->step(session);
    }
    return status;
}

/* Users who split a trace search back for its PSBs, and start at one by its offset. The time view
 * tests that way to the first. */
static int start(struct ptc_libipt_session *session, const struct pt_config *config)
{
    if (session->view != PTC_VIEW_TIME)
        return session->calls->sync(session->decoder);
    struct pt_packet_decoder *search = pt_pkt_alloc_decoder(config);
    int status = search ? -pte_eos : -pte_nomem;
    uint64_t offset = 0;
    while (search && ptc_watch_step(&session->watch) && pt_pkt_sync_backward(search) >= 0)
        status = pt_pkt_get_sync_offset(search, &offset);
    pt_pkt_free_decoder(search);
    return status < 0 ? status : session->calls->sync_at(session->decoder, offset);
}

static void decode_all(struct ptc_libipt_session *session, int synced)
{
    uint64_t failed_at = 0;
    unsigned failures = 0; /* to synchronise, with no progress past that offset */
    for (; !session->watch.spent; synced = session->calls->sync(session->decoder)) {
        int status = follow(session, synced);
        if (status == -pte_eos)
            return;
        uint64_t offset = 0;
        bool placed = session->calls->offset(session->decoder, &offset) >= 0;
        ptc_watch_emit(&session->watch,
                       ptc_with(ptc_libipt_error(status), placed, PTREF_KEY_OFFSET, offset));
        if (synced >= 0)
            continue;
        /* A failed synchronisation may not move on; the caller has to notice. A bad PSB+ can fail
         * twice: in the read-ahead from the one before, and by itself. */
        failures = offset > failed_at ? 1 : failures + 1;
        failed_at = offset > failed_at ? offset : failed_at;
        if (!placed || failures > 2)
            return;
    }
}

enum ptc_status ptc_libipt_flow(const struct ptc_libipt_calls *calls, const struct ptc_input *input,
                                struct ptc_sink *sink)
{
    struct pt_config config = ptc_libipt_config(input);
    const struct ptc_libipt_image *image = ptc_libipt_image_of(input);
    struct ptc_libipt_session session = {input->view, calls, .image = image,
                                         .watch = ptc_watch(input, sink)};
    if (image)
        session.decoder = calls->open(&config, image->image, input->view);
    enum ptc_status status = session.decoder ? PTC_OK : PTC_ADAPTER_FAILED;
    if (session.decoder) {
        decode_all(&session, start(&session, &config));
        calls->close(session.decoder);
    }
    return status;
}
