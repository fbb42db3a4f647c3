/* A capture in the form of `--pages`, mapped with as little as a peer would need. */
#ifndef PTCONFORM_BENCH_CAPTURE_H
#define PTCONFORM_BENCH_CAPTURE_H

#include <stddef.h>
#include <stdint.h>

enum { PAGE_BYTES = 4096 };

struct capture {
    uint8_t *trace, *pages;
    const uint64_t *addresses;
    size_t trace_size, page_count;
    unsigned family, model;
};

/* Maps trace.pt, code.addr and code.dump in the working directory, or exits. `cpu` is
 * FAMILY/MODEL. */
struct capture open_capture(const char *cpu);

/* How many pages from `first` on lie at consecutive addresses. */
size_t adjacent_pages(const struct capture *capture, size_t first);

/* What was decoded, so that two decoders can be seen to have done the same work. */
struct tally {
    uint64_t count, sum;
};

/* libipt, with cached sections. */
struct tally libipt_blocks(const struct capture *capture);
struct tally libipt_instructions(const struct capture *capture, void (*each)(uint64_t ip));
struct tally libipt_packets(const struct capture *capture);

struct tally libxdc_edges(const struct capture *capture);

#endif
