/* The adapter for Linux perf's decoder: what util/intel-pt.c is to it inside perf. */
#include "conformance/adapters/perf/perf.h"

#include <errno.h>
#include <setjmp.h>

/* Like perf, the adapter decodes an instruction that it meets again only once. */
struct cached_insn {
    uint64_t request, ip;
    bool guest;
    struct intel_pt_insn insn;
};

struct session {
    uint64_t request; /* counted from 1 */
    const struct ptc_input *input;
    struct ptc_perf_buffers buffers;
    const struct intel_pt_state *last_sample;
    struct ptc_code code;
    struct ptc_perf_samples samples;
    jmp_buf stuck; /* a callback has no way to make the decoder return */
};

static struct session *enter_callback(void *data)
{
    struct session *session = data;
    if (!ptc_watch_step(&session->samples.watch))
        longjmp(session->stuck, 1);
    return session;
}

static int get_trace(struct intel_pt_buffer *buffer, void *data)
{
    *buffer = ptc_perf_next_buffer(&enter_callback(data)->buffers);
    return 0;
}

/* perf ignores MODE.Exec and takes the mode from the code's file. */
static bool fetch(struct session *session, uint64_t ip, struct intel_pt_insn *insn)
{
    static struct cached_insn cache[1 << 13];
    struct cached_insn *cached = &cache[(ip / 2 ^ ip >> 14) % (sizeof cache / sizeof *cache)];
    bool guest = session->last_sample && session->last_sample->to_nr;
    if (cached->request == session->request && cached->ip == ip && cached->guest == guest) {
        *insn = cached->insn;
        return true;
    }
    size_t size;
    const uint8_t *bytes = ptc_code_at(&session->code, ip, guest, &size);
    if (!bytes)
        return false;
    unsigned bits = session->code.section->bits;
    if (intel_pt_get_insn(bytes, size, bits == 64 || bits == 0, insn) != 0)
        return false;
    *cached = (struct cached_insn){session->request, ip, guest, *insn};
    return true;
}

/* Walks to the first branch or through `most` instructions, and stays on the last of them; or
 * walks up to `goal`, and reports an instruction of no length. 0 is no goal, and no limit. */
static int walk_code(struct intel_pt_insn *insn, uint64_t *count, uint64_t *ip, uint64_t goal,
                     uint64_t most, void *data)
{
    struct session *session = enter_callback(data);
    for (uint64_t walked = 1; !goal || *ip != goal; walked++) {
        if (!fetch(session, *ip, insn))
            return -EINVAL; /* -ENOENT would be swallowed */
        *count = walked;
        if (insn->branch != INTEL_PT_BR_NO_BRANCH || walked == most)
            return 0;
        if (insn->length <= 0)
            enter_callback(session);
        *ip += insn->length;
    }
    *insn = (struct intel_pt_insn){.op = INTEL_PT_OP_OTHER};
    return 0;
}

static bool is_untraced(uint64_t ip, void *data)
{
    const struct ptref_config *config = &enter_callback(data)->input->config;
    return ptref_in_ranges(&config->stop, ip) ||
           (config->filter.count && !ptref_in_ranges(&config->filter, ip));
}

static struct intel_pt_params parameters(struct session *session)
{
    const struct ptref_config *config = &session->input->config;
    bool goldmont = config->cpu.family == 6 && config->cpu.model == 92;
    /* Sampling every instruction and listing only branches take different paths. */
    bool sample_all = session->input->view != PTC_VIEW_BRANCHES;
    return (struct intel_pt_params){
        .get_trace = get_trace,
        .walk_insn = walk_code,
        .pgd_ip = config->filter.count || config->stop.count ? is_untraced : NULL,
        .data = session,
        .return_compression = true,
        .branch_enable = true,
        .period = sample_all,
        .period_type = sample_all ? INTEL_PT_PERIOD_INSTRUCTIONS : INTEL_PT_PERIOD_NONE,
        .max_non_turbo_ratio = config->clocks.nom_freq,
        .mtc_period = config->clocks.mtc_freq,
        .tsc_ctc_ratio_n = config->clocks.cpuid_15_ebx,
        .tsc_ctc_ratio_d = config->clocks.cpuid_15_eax,
        .flags = goldmont || config->quirks & PTREF_QUIRK_NLIP ? INTEL_PT_FUP_WITH_NLIP : 0,
    };
}

static void run(struct session *session, struct intel_pt_decoder *decoder)
{
    if (setjmp(session->stuck))
        return;
    while (ptc_watch_step(&session->samples.watch)) {
        session->last_sample = intel_pt_decode(decoder);
        if (session->last_sample->err == INTEL_PT_ERR_NODATA)
            return;
        if (session->last_sample->trace_nr == PTC_PERF_REQUESTED_TRACE)
            ptc_perf_translate(&session->samples, session->last_sample);
    }
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    if (input->view == PTC_VIEW_PACKETS) {
        ptc_perf_packets(input, sink);
        return PTC_OK;
    }
    static uint64_t requests;
    struct session session = {
        .request = ++requests,
        .input = input,
        .buffers = ptc_perf_buffers(input),
        .code = {.input = input},
        .samples = {.view = input->view, .watch = ptc_watch(input, sink)},
    };
    session.samples.first_offset = session.buffers.earlier_size;
    struct intel_pt_params params = parameters(&session);
    struct intel_pt_decoder *decoder = intel_pt_decoder_new(&params);
    if (!decoder)
        return PTC_ADAPTER_FAILED;
    run(&session, decoder);
    intel_pt_decoder_free(decoder);
    return PTC_OK;
}

static const char *version(void)
{
    return LINUX_VERSION;
}

const struct ptc_adapter ptc_adapter = {
    .name = "perf",
    .version = version,
    .views = "packets,instructions,branches,events,time",
    .features = "unfiltered,code32,ret-compression,deferred-tip,timing,tsx,overflow,filter,"
                "trace-stop,vmx,ptwrite,power,blocks,event-trace,errors,recovery,bdm70,skl014,"
                "nlip,whole-tsc,calibration" LINUX_FEATURES,
    .events = "enabled,disabled,async,ovf,mode.exec,mode.tsx,pip,cbr,ptw,exstop,mwait,pwre,pwrx,"
              "bip,cfe,evd,psb",
    .decode = decode,
};
