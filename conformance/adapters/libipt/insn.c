/* The adapter for libipt's packet and instruction decoders. */
#include "conformance/adapters/libipt/libipt.h"

static void *open_decoder(struct pt_config *config, struct pt_image *image, enum ptc_view view)
{
    config->flags.variant.insn.enable_tick_events = view == PTC_VIEW_TIME;
#if LIBIPT_VERSION >= LIBIPT_2_1
    config->flags.variant.insn.enable_iflags_events = ptc_libipt_traces_events(config);
#endif
    struct pt_insn_decoder *decoder = pt_insn_alloc_decoder(config);
    if (decoder)
        pt_insn_set_image(decoder, image);
    return decoder;
}

static void close_decoder(void *decoder)
{
    pt_insn_free_decoder(decoder);
}

static int sync_forward(void *decoder)
{
    return pt_insn_sync_forward(decoder);
}

static int sync_at(void *decoder, uint64_t offset)
{
    return pt_insn_sync_set(decoder, offset);
}

static int get_offset(void *decoder, uint64_t *offset)
{
    return pt_insn_get_offset(decoder, offset);
}

static int get_time(void *decoder, uint64_t *time)
{
    uint32_t lost_mtc, lost_cyc;
    return pt_insn_time(decoder, time, &lost_mtc, &lost_cyc);
}

static int next_event(void *decoder, struct pt_event *event)
{
    return pt_insn_event(decoder, event, sizeof *event);
}

/* An instruction can come with an error, which is then about what follows it. */
static int next_insn(struct ptc_libipt_session *session)
{
    struct pt_insn insn = {.iclass = ptic_error};
    int status = pt_insn_next(session->decoder, &insn, sizeof insn);
#if LIBIPT_VERSION >= LIBIPT_2_2
    if (status ==
        -pte_event_ignored) /* no error: an event that it could not announce comes first */
        return pts_event_pending;
#endif
    if (status < 0 && insn.iclass == ptic_error)
        return status;
    ptc_libipt_state(session, insn.mode, insn.speculative);
    ptc_watch_pass(&session->watch, &RECORD(PTREF_INSN, FIELD(IP, insn.ip), FIELD(SIZE, insn.size),
                                            FIELD(CLASS, ptc_libipt_class(insn.iclass))));
    return status;
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    static const struct ptc_libipt_calls calls = {
        open_decoder, close_decoder, sync_forward, sync_at,
        get_offset,   get_time,      next_event,   next_insn,
    };
    return input->view == PTC_VIEW_PACKETS ? ptc_libipt_packets(input, sink)
                                           : ptc_libipt_flow(&calls, input, sink);
}

const struct ptc_adapter ptc_adapter = {
    .name = "libipt",
    .version = ptc_libipt_version,
    .views = "packets,instructions,events,time",
    .features = LIBIPT_FEATURES,
    .events = LIBIPT_EVENTS,
    .decode = decode,
};
