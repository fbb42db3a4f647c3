/* libxdc's edge callback. Its decoder is kept, so that every call but the first has seen the code.
 */
#include "bench/capture.h"

#include <err.h>
#include <libxdc.h>
#include <stdlib.h>
#include <string.h>

static void *fetch_page(void *context, uint64_t address, bool *found)
{
    const struct capture *capture = context;
    size_t page = 0;
    while (page < capture->page_count && address - capture->addresses[page] >= PAGE_BYTES)
        page++;
    *found = page < capture->page_count;
    return capture->pages + page * PAGE_BYTES;
}

#if LIBXDC_RELEASE_VERSION >= 2
static void add_edge(void *context, disassembler_mode_t mode __attribute__((unused)), uint64_t from,
                     uint64_t to)
#else
static void add_edge(void *context, uint64_t from, uint64_t to)
#endif
{
    struct tally *tally = context;
    tally->count += from != UINT64_MAX && to != UINT64_MAX; /* not a mark of tracing on or off */
    tally->sum += from ^ to;
}

struct tally libxdc_edges(const struct capture *capture)
{
    static libxdc_t *decoder;
    static uint8_t *marked_trace, bitmap[1 << 16];
    static struct tally tally;
    if (!decoder) {
        uint64_t ranges[4][2] = {{UINT64_MAX, 0}};
        for (size_t page = 0; page < capture->page_count; page++) {
            uint64_t address = capture->addresses[page];
            ranges[0][0] = address < ranges[0][0] ? address : ranges[0][0];
            ranges[0][1] = address >= ranges[0][1] ? address + PAGE_BYTES : ranges[0][1];
        }
        marked_trace = calloc(capture->trace_size + sizeof(uint64_t), 1);
        decoder = libxdc_init(ranges, fetch_page, (void *)capture, bitmap, sizeof bitmap);
        if (!marked_trace || !decoder)
            errx(2, "libxdc does not start");
        memcpy(marked_trace, capture->trace, capture->trace_size);
        marked_trace[capture->trace_size] = PT_TRACE_END;
        libxdc_register_edge_callback(decoder, add_edge, &tally);
        libxdc_enable_tracing(decoder);
    }
    tally = (struct tally){0};
    libxdc_decode(decoder, marked_trace, capture->trace_size);
    return tally;
}
