/* The adapter for the reference decoder. */
#include "conformance/adapters/support.h"

#include <ptref/ptref.h>

#ifdef PTC_WITH_RECORDINGS
#include "conformance/adapters/ref_threads.h"
#define RECORDING_VIEWS ",threads"
#define RECORDING_FEATURES ",snapshots,pipe-form,compressed,kernel-code,guests,guest-tsc"
#else
#define RECORDING_VIEWS
#define RECORDING_FEATURES
#endif

struct session {
    enum ptc_view view;
    struct ptc_sink *sink;
    uint64_t listed;
    struct ptref_insn branch; /* the last instruction, if it was a branch; else its size is 0 */
    bool bound_early;         /* from ERR-NLIP to its transfer */
};

static bool pass_on(void *sink, const struct ptref_record *record)
{
    return ptc_emit(sink, *record) && record->kind != PTREF_ERROR;
}

static bool list_run(void *context, const struct ptref_state *state, const struct ptref_insn *insns,
                     size_t count)
{
    struct session *session = context;
    struct ptref_record record = RECORD(PTREF_INSN, FIELD(IP, 0));
    (void)state;
    for (size_t i = 0; i < count; i++) {
        record.fields[0].value = insns[i].ip;
        if (session->view == PTC_VIEW_EVENTS)
            record = RECORD(PTREF_INSN, FIELD(IP, insns[i].ip), FIELD(SIZE, insns[i].size),
                            FIELD(CLASS, insns[i].class_), FIELD(ICNT, ++session->listed));
        if (!session->sink->emit(session->sink, &record))
            return false;
    }
    return true;
}

static bool is_in_every_view(const struct ptref_record *record)
{
    return record->kind == PTREF_ERROR || record->kind == PTREF_OVF;
}

static bool list_record(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    struct session *session = context;
    (void)state;
    bool wanted = is_in_every_view(record) || record->kind == PTREF_TIME ||
                  (session->view == PTC_VIEW_EVENTS && record->kind != PTREF_ERRATUM &&
                   record->kind != PTREF_GAP);
    return !wanted || ptc_emit(session->sink, *record);
}

static bool emit_transfer(struct session *session, uint64_t from, uint64_t to)
{
    enum ptref_kind kind = session->view == PTC_VIEW_EDGES ? PTREF_EDGE : PTREF_BRANCH;
    return ptc_emit(session->sink, RECORD(kind, FIELD(IP, from), FIELD(TO, to)));
}

/* Reports the waiting branch, now that the address after it is known; or drops it, if none is. */
static bool arrive(struct session *session, const uint64_t *address)
{
    struct ptref_insn branch = session->branch;
    session->branch.size = 0;
    if (!branch.size || !address)
        return true;
    bool fell_through = *address == branch.ip + branch.size;
    if (fell_through && branch.class_ == PTREF_CLASS_INTO)
        return true;
    if (fell_through && branch.class_ == PTREF_CLASS_CONDITIONAL && session->view != PTC_VIEW_EDGES)
        return true;
    return emit_transfer(session, branch.ip, *address);
}

static bool follow_run(void *context, const struct ptref_state *state,
                       const struct ptref_insn *insns, size_t count)
{
    struct session *session = context;
    (void)state;
    bool more = arrive(session, &insns[0].ip);
    /* A branch that ERR-NLIP binds a FUP to is reported once, as the asynchronous transfer. */
    if (insns[count - 1].class_ >= PTREF_CLASS_JUMP && !session->bound_early)
        session->branch = insns[count - 1];
    return more;
}

static bool follow_record(void *context, struct ptref_state *state,
                          const struct ptref_record *record)
{
    struct session *session = context;
    const uint64_t *ip = ptref_find(record, PTREF_KEY_IP), *to = ptref_find(record, PTREF_KEY_TO);
    const uint64_t *here = state->has_ip ? &state->ip : NULL;
    enum ptref_rule rule = ptref_get(record, PTREF_KEY_RULE);
    switch (record->kind) {
    case PTREF_ERRATUM:
        session->bound_early |= rule == PTREF_ERR_NLIP;
        return rule != PTREF_ERR_SKL062 || arrive(session, here);
    case PTREF_ASYNC:
    case PTREF_DISABLED:
        session->bound_early = false;
        return arrive(session, ip   ? ip
                               : to ? to
                                    : here) &&
               (!ip || !to || emit_transfer(session, *ip, *to));
    case PTREF_ERROR:
    case PTREF_OVF:
        session->bound_early = false;
        return arrive(session, here) && ptc_emit(session->sink, *record);
    case PTREF_GAP:
        return arrive(session, NULL);
    default:
        return true;
    }
}

static enum ptc_status decode_flow(const struct ptc_input *input, struct ptref_image *image,
                                   struct ptc_sink *sink)
{
    struct session session = {.view = input->view, .sink = sink};
    struct ptref_sink listener = {&session, list_run, list_record};
    unsigned options = input->view == PTC_VIEW_TIME ? PTREF_WITH_TIME : 0;
    if (input->view == PTC_VIEW_BRANCHES || input->view == PTC_VIEW_EDGES)
        listener = (struct ptref_sink){&session, follow_run, follow_record};
    struct ptref_summary summary =
        ptref_decode(input->trace, input->trace_size, image, &input->config, options, &listener);
    if (summary.outcome == PTREF_FINISHED && summary.end.has_ip)
        arrive(&session, &summary.end.ip);
    return PTC_OK;
}

/* The image holds the reference's cache, so a warm input gets the last one. */
static struct ptref_image *image_of(const struct ptc_input *input)
{
    static struct ptref_image *image;
    if (input->warm && image)
        return image;
    ptref_image_free(image);
    image = ptref_image_new();
    for (size_t i = 0; image && i < input->section_count; i++)
        if (!ptref_image_add(image, &input->sections[i]))
            return NULL;
    return image;
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
#ifdef PTC_WITH_RECORDINGS
    if (input->view == PTC_VIEW_THREADS)
        return ptc_ref_threads(input, sink);
#endif
    if (input->view == PTC_VIEW_PACKETS) {
        ptref_dump(input->trace, input->trace_size, &input->config, true, pass_on, sink);
        return PTC_OK;
    }
    struct ptref_image *image = image_of(input);
    return image ? decode_flow(input, image, sink) : PTC_ADAPTER_FAILED;
}

static const char *version(void)
{
    return PTCONFORM_VERSION;
}

const struct ptc_adapter ptc_adapter = {
    .name = "ref",
    .version = version,
    .views = "packets,instructions,branches,edges,events,time" RECORDING_VIEWS,
    .features = "unfiltered,code32,code16,mode-exec,ret-compression,deferred-tip,timing,tsx,"
                "overflow,filter,trace-stop,address-spaces,vmx,ptwrite,power,blocks,event-trace,"
                "trig,uintr,fred,apx,sgx,cs-base,dis-tnt,whole-tsc,calibration,errors,"
                "recovery" RECORDING_FEATURES
#define PTREF_QUIRK(id, feature, ...) "," feature
#include <ptref/quirks.def>
#undef PTREF_QUIRK
    ,
    .events = "enabled,disabled,async,ovf,stop,mode.exec,mode.tsx,pip,vmcs,cbr,mnt,ptw,exstop,"
              "mwait,pwre,pwrx,bip,cfe,evd,trig",
    .edges = "direct,taken,not-taken,indirect,return,far,async",
    .decode = decode,
};
