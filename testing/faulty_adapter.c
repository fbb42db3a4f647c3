/* For tests: the reference's adapter with the faults that the variable FAULT names, parted by
 * commas. Link it with --wrap=ptc_adapter. */
#include <limits.h>
#include <ptconform/adapter.h>
#include <ptref/packet.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern const struct ptc_adapter __real_ptc_adapter; // NOLINT(bugprone-reserved-identifier)

static bool has(const char *fault)
{
    const char *all = getenv("FAULT");
    for (const char *at = all; at && (at = strstr(at, fault)); at++)
        if ((at == all || at[-1] == ',') && strchr(",", at[strlen(fault)]))
            return true;
    return false;
}

static bool holds(const struct ptc_input *input, enum ptref_kind kind)
{
    struct ptref_reader reader = ptref_reader(input->trace, input->trace_size, &input->config);
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;)
        if (packet.kind == kind)
            return true;
    return false;
}

static unsigned requests;

struct relay {
    struct ptc_sink sink, *out;
    const struct ptc_input *input;
    enum ptref_kind previous;
};

static uint8_t byte_at(const struct ptc_input *input, uint64_t address)
{
    for (size_t i = 0; i < input->section_count; i++)
        if (address - input->sections[i].address < input->sections[i].size)
            return input->sections[i].bytes[address - input->sections[i].address];
    return 0;
}

static bool pass_on(struct ptc_sink *sink, const struct ptref_record *original)
{
    struct relay *relay = (struct relay *)sink;
    struct ptref_record record = *original;
    bool is_lost =
        has("after-overflow") && relay->previous == PTREF_OVF && record.kind == PTREF_INSN;
    relay->previous = record.kind;
    if (has("ratio") && record.kind == PTREF_CBR)
        ptref_set(&record, PTREF_KEY_RATIO, ptref_get(&record, PTREF_KEY_RATIO) ^ 1);
    if (has("size") && record.kind == PTREF_INSN)
        ptref_set(&record, PTREF_KEY_SIZE, 15);
    /* With `stale`, a process gets a short trace right if it is the first. */
    bool is_lucky = has("stale") && requests == 1 && relay->input->trace_size < 32;
    if (has("jump") && !is_lucky && record.kind == PTREF_INSN &&
        byte_at(relay->input, ptref_get(&record, PTREF_KEY_IP)) == 0xe9)
        return false;
    return relay->out && (is_lost || ptc_emit(relay->out, record));
}

static void die(void)
{
    _Exit(4);
}

/* These strike at an OVF packet, or with `always` at every trace. */
static void break_down(const struct ptc_input *input)
{
    static volatile int sum = INT_MAX;
    static char *volatile last_block; /* volatile, or the compiler would allocate nothing */
    if (has("overread"))
        sum = ((const volatile uint8_t *)input->trace)[input->trace_size];
    if (has("abort"))
        abort();
    if (has("exit"))
        _Exit(3);
    if (has("die-later"))
        atexit(die);
    for (int turn = 0; turn < 2 && has("leak"); turn++)
        last_block = strdup(last_block ? "kept" : "lost");
    if (has("overflow"))
        sum = sum + 1;
    for (volatile bool spin = has("hang"); spin;)
        ;
    while (has("sleep"))
        pause();
}

/* The trace as a decoder sees it that misreads some packets; to free. */
static uint8_t *misread(const struct ptc_input *input)
{
    uint8_t *trace = memcpy(malloc(input->trace_size + 1), input->trace, input->trace_size);
    struct ptref_reader reader = ptref_reader(input->trace, input->trace_size, &input->config);
    for (struct ptref_packet packet; ptref_read_packet(&reader, &packet) == PTREF_READ_PACKET;) {
        if (has("outcome") && packet.kind == PTREF_TNT && packet.size == 1)
            trace[packet.offset] ^= 2;
        if (has("mode") && packet.kind == PTREF_MODE_EXEC && input->view != PTC_VIEW_PACKETS)
            trace[packet.offset + 1] = 2; /* 32-bit code */
    }
    return trace;
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    requests++;
    if (has("always") || holds(input, PTREF_OVF))
        break_down(input);
    if (has("wrong") && input->view == PTC_VIEW_INSTRUCTIONS)
        ptc_emit(sink, PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, 1}));
    bool refuses = has("tsc") && input->view == PTC_VIEW_INSTRUCTIONS && holds(input, PTREF_TSC);
    if (refuses)
        ptc_emit(sink, (struct ptref_record){.kind = PTREF_ERROR});
    struct relay relay = {
        {.emit = pass_on}, refuses || has("mute") ? NULL : sink, input, PTREF_NO_KIND};
    struct ptc_input seen = *input;
    uint8_t *trace = has("outcome") || has("mode") ? misread(input) : NULL;
    seen.trace = trace ? trace : seen.trace;
    enum ptc_status status = __real_ptc_adapter.decode(&seen, &relay.sink);
    free(trace);
    return status;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
const struct ptc_adapter __wrap_ptc_adapter = {
    .name = "faulty",
    .views = "packets,instructions,events",
    .events = "mode.exec",
    .features = "unfiltered,ret-compression,timing,overflow,errors,recovery",
    .decode = decode,
};
