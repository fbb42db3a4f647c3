/* Drives either of libipt's flow decoders as its manual says: synchronise, then take the pending
 * events and the next instructions in turn, and after an error synchronise again. */
#include "adapters/libipt/libipt.h"

struct session {
    enum ptc_view view;
    const struct ptc_libipt_calls *calls;
    void *decoder;
    const struct ptc_libipt_image *image;
    struct ptc_watch watch;
    bool time_told;
    uint64_t time;
};

static int take_event(struct session *session)
{
    struct pt_event event;
    int status = session->calls->event(session->decoder, &event);
    if (status >= 0 && (session->view == PTC_VIEW_EVENTS || event.type == ptev_overflow))
        ptc_libipt_event(&session->watch, &event);
    return status;
}

static void tell_time(struct session *session)
{
    uint64_t time;
    if (session->calls->time(session->decoder, &time) < 0 ||
        (session->time_told && time == session->time))
        return;
    session->time_told = true;
    session->time = time;
    ptc_watch_emit(&session->watch, RECORD(PTREF_TIME, FIELD(TSC, time)));
}

/* Returns the error that ended the stretch. */
static int follow(struct session *session, int status)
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
        if (session->view == PTC_VIEW_TIME)
            tell_time(session);
        status = session->calls->step(session->decoder, session->image, &session->watch);
    }
    return status;
}

static void decode_all(struct session *session)
{
    uint64_t least = 0; /* offset at which synchronising has not failed yet */
    while (!session->watch.spent) {
        int synced = session->calls->sync(session->decoder), status = follow(session, synced);
        if (status == -pte_eos)
            return;
        uint64_t offset = 0;
        bool placed = session->calls->offset(session->decoder, &offset) >= 0;
        ptc_watch_emit(&session->watch,
                       ptc_with(ptc_libipt_error(status), placed, PTREF_KEY_OFFSET, offset));
        if (synced >= 0)
            continue;
        /* A failed synchronisation may not move on; the caller has to notice. */
        if (!placed || offset < least)
            return;
        least = offset + 1;
    }
}

enum ptc_status ptc_libipt_flow(const struct ptc_libipt_calls *calls, const struct ptc_input *input,
                                struct ptc_sink *sink)
{
    struct pt_config config = ptc_libipt_config(input);
    struct ptc_libipt_image image;
    struct session session = {input->view, calls, .image = &image, .watch = ptc_watch(input, sink)};
    if (ptc_libipt_image_open(&image, input))
        session.decoder = calls->open(&config, image.image);
    enum ptc_status status = session.decoder ? PTC_OK : PTC_ADAPTER_FAILED;
    if (session.decoder) {
        decode_all(&session);
        calls->close(session.decoder);
    }
    ptc_libipt_image_close(&image);
    return status;
}
