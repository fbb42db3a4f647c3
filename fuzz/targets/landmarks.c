#include "fuzz/targets/landmarks.h"

#include <ptref/packet.h>

enum { LANDMARK_BITS = 12, MOST_RECORDS = 256 };

/* libFuzzer reads the first section. AFL++ numbers the guards in the second as it does its own. */
static uint8_t counters[1 << LANDMARK_BITS]
    __attribute__((used, aligned(64), section("__libfuzzer_extra_counters")));
static uint32_t guards[1 << LANDMARK_BITS] __attribute__((used, section("__sancov_guards")));

// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __sanitizer_cov_trace_pc_guard(uint32_t *guard) __attribute__((weak));

static void (*inner_ask)(struct ptc_decoder *, const struct ptc_input *, struct ptc_answer *);

static void mark(uint32_t before, uint32_t now)
{
    uint32_t index = (before << 16 | now) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - LANDMARK_BITS);
    counters[index] = 1;
    if (guards[index] && __sanitizer_cov_trace_pc_guard)
        __sanitizer_cov_trace_pc_guard(&guards[index]);
}

static void mark_packets(const struct ptc_input *input)
{
    struct ptref_reader reader = ptref_reader(input->trace, input->trace_size, &input->config);
    uint32_t before = 0;
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;) {
        mark(before, packet.kind << 5 | packet.size);
        before = packet.kind;
    }
    mark(UINT16_MAX, ptref_config_quirks(&input->config));
}

static void mark_records(const GArray *records)
{
    uint32_t before = 0;
    for (size_t i = 0; i < MIN(records->len, MOST_RECORDS); i++) {
        const struct ptref_record *record = ptc_record_at(records, i);
        uint32_t now = 0x8000 | record->kind << 5 | ptref_get(record, PTREF_KEY_CLASS);
        mark(before, now);
        before = now;
    }
}

static void ask(struct ptc_decoder *decoder, const struct ptc_input *input,
                struct ptc_answer *answer)
{
    inner_ask(decoder, input, answer);
    /* Every view of a case has the same trace, so one is enough. */
    uint64_t flow_views = decoder->capabilities.views & ~PTC_BIT(PTC_VIEW_PACKETS);
    if (input->path || (flow_views && PTC_BIT(input->view) != (flow_views & -flow_views)))
        return;
    mark_packets(input);
    mark_records(answer->records);
}

void ptc_watch_landmarks(struct ptc_decoder *decoder)
{
    inner_ask = decoder->ask;
    decoder->ask = ask;
}
