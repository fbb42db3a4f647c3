/* The adapter for libxdc, which gives fuzzers a bitmap of the branches inside the filter ranges.
 * It lists edges only in a slow mode, which does not use its cache of TNT bits. */
#include "conformance/adapters/support.h"

#include <libxdc.h>
#include <ptconform/guard.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CODE_PAGE_SIZE = 4096,
    BITMAP_SIZE = 1 << 16,
    /* libxdc wants a marker after the trace, and loads eight bytes for any address. */
    TRAILER_SIZE = 8,
    /* Only whole pages can be missing. A row of these is no instruction in any mode. */
    NO_CODE = 0xff,
};

/* The other end of the marks that libxdc sends among the edges when tracing starts and stops. */
#define OUTSIDE UINT64_MAX

/* It lasts for as long as the image. */
struct session {
    libxdc_t *decoder;
    struct ptc_input input;
    struct ptc_sink *sink;
    /* An instruction can span two pages, so each page must outlast the next. */
    struct page {
        bool present;
        uint64_t address;
        uint8_t bytes[CODE_PAGE_SIZE];
    } pages[2];
};

static uint8_t bitmap[BITMAP_SIZE];

static void fill_page(struct page *page, const struct ptc_input *input, uint64_t address)
{
    page->present = false;
    page->address = address;
    memset(page->bytes, NO_CODE, sizeof page->bytes);
    for (size_t i = 0; i < input->section_count; i++) {
        const struct ptref_section *section = &input->sections[i];
        uint64_t first = section->address > address ? section->address : address;
        uint64_t in_page = first - address, in_section = first - section->address;
        if (in_page >= CODE_PAGE_SIZE || in_section >= section->size)
            continue;
        size_t room = CODE_PAGE_SIZE - in_page, left = section->size - in_section;
        memcpy(page->bytes + in_page, section->bytes + in_section, left < room ? left : room);
        page->present = true;
    }
}

static void *fetch_page(void *context, uint64_t address, bool *found)
{
    struct session *session = context;
    struct page *page = &session->pages[address / CODE_PAGE_SIZE % 2];
    address -= address % CODE_PAGE_SIZE;
    if (!page->present || page->address != address)
        fill_page(page, &session->input, address);
    *found = page->present;
    return page->bytes;
}

#if LIBXDC_RELEASE_VERSION >= 2
static void take_edge(void *context, disassembler_mode_t mode __attribute__((unused)),
                      uint64_t from, uint64_t to)
#else
static void take_edge(void *context, uint64_t from, uint64_t to)
#endif
{
    struct session *session = context;
    if (from != OUTSIDE && to != OUTSIDE)
        ptc_emit(session->sink, RECORD(PTREF_EDGE, FIELD(IP, from), FIELD(TO, to)));
}

static void report_result(struct ptc_sink *sink, decoder_result_t result)
{
    if (result == decoder_page_fault)
        ptc_emit(sink, ptc_error(PTREF_CAUSE_MISSING_CODE, "decoder_page_fault"));
    else if (result == decoder_unkown_packet)
        ptc_emit(sink, ptc_error(PTREF_CAUSE_BAD_PACKET, "decoder_unkown_packet"));
    else if (result == decoder_error)
        ptc_emit(sink, ptc_error(PTREF_CAUSE_OTHER, "decoder_error"));
}

static bool start_image(struct session *session, const struct ptc_input *input)
{
    uint64_t ranges[PTREF_MAX_RANGES][2] = {0}; /* libxdc's ranges exclude their end */
    for (size_t i = 0; i < input->config.filter.count; i++) {
        struct ptref_range range = input->config.filter.range[i];
        ranges[i][0] = range.low;
        ranges[i][1] = range.high == UINT64_MAX ? range.high : range.high + 1;
    }
    if (session->decoder)
        libxdc_free(session->decoder);
    *session = (struct session){.input = *input};
    session->decoder = libxdc_init(ranges, fetch_page, session, bitmap, sizeof bitmap);
    if (session->decoder)
        libxdc_register_edge_callback(session->decoder, take_edge, session);
    return session->decoder;
}

static enum ptc_status run(const struct ptc_input *input, const uint8_t *marked_trace,
                           struct ptc_sink *sink)
{
    static struct session session;
    if (!input->warm && !start_image(&session, input))
        return PTC_ADAPTER_FAILED;
    session.sink = sink;
    (input->view == PTC_VIEW_EDGES ? libxdc_enable_tracing
                                   : libxdc_disable_tracing)(session.decoder);
    report_result(sink, libxdc_decode(session.decoder, (uint8_t *)marked_trace, input->trace_size));
    ptc_emit_map(sink, bitmap, sizeof bitmap);
    return PTC_OK;
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    uint8_t *trace = calloc(input->trace_size + TRAILER_SIZE, 1);
    struct ptc_guard *guard = ptc_guard_new();
    const struct ptc_input *guarded = NULL;
    if (trace && guard) {
        memcpy(trace, input->trace, input->trace_size);
        trace[input->trace_size] = PT_TRACE_END;
        struct ptc_input marked = {.trace = trace, .trace_size = input->trace_size + TRAILER_SIZE};
        guarded = ptc_guard_input(guard, &marked);
    }
    enum ptc_status status = guarded ? run(input, guarded->trace, sink) : PTC_ADAPTER_FAILED;
    ptc_guard_free(guard);
    free(trace);
    return status;
}

static uint64_t scramble(uint64_t address)
{
    return (address ^ address >> 31) * UINT64_C(0x7fb5d329728ea185);
}

/* libxdc does not export its hash. Only conditional branches enter its bitmap. */
static void cells(const struct ptc_path *path, struct ptc_sink *sink)
{
    for (const struct ptc_path_edge *edge = path->edges; edge < path->edges + path->count; edge++)
        if (edge->kind == PTC_EDGE_TAKEN || edge->kind == PTC_EDGE_NOT_TAKEN)
            bitmap[(scramble(edge->ip) / 2 ^ scramble(edge->to)) % BITMAP_SIZE]++;
    ptc_emit_map(sink, bitmap, sizeof bitmap);
}

static const char *version(void)
{
    static char text[sizeof "65535"];
    snprintf(text, sizeof text, "%u", libxdc_get_release_version());
    return text;
}

const struct ptc_adapter ptc_adapter = {
    .name = "libxdc",
    .version = version,
    .views = "edges,coverage",
    .features = "code32,code16,mode-exec,deferred-tip,overflow,filter,errors",
    .edges = "direct,taken,not-taken,indirect,return,far",
    .decode = decode,
    .cells = cells,
    .map_size = BITMAP_SIZE,
};
