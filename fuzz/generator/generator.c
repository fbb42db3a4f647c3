#include "fuzz/generator/truth.h"
#include "fuzz/generator/warm.h"

/* A row is one byte for the kind of step, then choices of execution, then choices of encoding. */
enum { EXECUTION_BYTES = 4, ENCODING_BYTES = PTC_CHOICES_ROW - 1 - EXECUTION_BYTES };

/* The kinds of step, by that first byte. The rest go to the plan's slots in turn. */
enum { FIRST_BRANCH = 48, FIRST_SLOT = 112, FIRST_PASSED_ON = 160 };
enum { FIRST_SLOT_OF_PROFILE = 196 }; /* a recording has more branches than events */

enum { MAX_ROWS = 4096 };

/* An empty slot passes most of its steps to the first two, so that a lone trait gets many. */
static enum ptc_trait trait_of_step(const struct ptc_plan *plan, unsigned kind)
{
    if (kind < (plan->profile ? FIRST_SLOT_OF_PROFILE : FIRST_SLOT))
        return PTC_NO_TRAIT;
    unsigned slot = kind % PTC_PLAN_SLOTS;
    return plan->slots[slot] || kind < FIRST_PASSED_ON ? plan->slots[slot] : plan->slots[slot % 2];
}

static void run_rows(struct ptc_machine *machine, const uint8_t *header, const uint8_t *rows,
                     size_t size, uint64_t encoding_seed)
{
    size = MIN(size, (size_t)MAX_ROWS * PTC_CHOICES_ROW);
    for (size_t at = 0; at < size; at += PTC_CHOICES_ROW) {
        uint64_t row = ptc_little_endian(rows + at, MIN(size - at, PTC_CHOICES_ROW));
        uint64_t encoding =
            encoding_seed ? ptc_random(&encoding_seed) : row >> 8 * (1 + EXECUTION_BYTES);
        machine->choices = ptc_choices(row >> 8, EXECUTION_BYTES);
        machine->tracer.choices = ptc_choices(encoding, ENCODING_BYTES);
        if (!ptc_step_for_caches(machine, header, rows[at]))
            ptc_step(machine, trait_of_step(machine->plan, rows[at]), rows[at] >= FIRST_BRANCH);
    }
    ptc_machine_finish(machine);
}

static void describe(const struct ptc_machine *machine, struct ptc_case *test)
{
    const struct ptc_plan *plan = machine->plan;
    const struct ptc_log *log = &machine->tracer.log;
    /* A wrong loop outside the range would look like a branch that leaves it. */
    bool tight = plan->fault != PTC_WITH_ENDLESS_LOOP && ptc_has(plan, PTC_WITH_FILTER) &&
                 ptc_claims(plan, PTC_FILTER) && plan->start.bytes >> 8 & 1;
    test->config = plan->config;
    test->config.clocks = machine->tracer.clock.rates;
    ptc_program_ranges(&machine->program, plan, tight, &test->config);

    test->level = log->level;
    test->rule = PTREF_INS_1;
    test->needs |= log->needs;
    if (tight)
        test->needs |= PTC_BIT(PTC_FILTER);
    if (ptc_claims(plan, PTC_FLOW))
        test->needs |= PTC_BIT(PTC_FLOW) | (ptc_is_filtered(plan) ? 0 : PTC_BIT(PTC_UNFILTERED));
    else
        test->needs |= PTC_BIT(PTC_PACKETS);
}

struct ptc_case *ptc_case_of(struct ptc_machine *machine)
{
    struct ptc_case *test = ptc_case_new();
    struct ptc_log *log = &machine->tracer.log;
    test->flow = g_array_sized_new(false, false, sizeof(struct ptref_record), log->facts->len + 8);
    ptc_inject_and_tell(machine, test);
    describe(machine, test);
    g_byte_array_append(test->trace, log->trace->data, log->trace->len);
    if (!log->irregular)
        test->packets = g_steal_pointer(&log->packet_records);
    return test;
}

struct ptc_case *ptc_generate(const uint8_t *choices, size_t size,
                              const struct ptc_generator_options *options)
{
    uint8_t header[PTC_CHOICES_HEADER] = {0};
    size_t header_size = MIN(size, sizeof header);
    if (size)
        memcpy(header, choices, header_size);
    struct ptc_plan plan = ptc_read_plan(header, options);
    struct ptc_machine machine;
    ptc_machine_init(&machine, &plan, !options->without_packets);
    run_rows(&machine, header, size ? choices + header_size : NULL, size - header_size,
             options->encoding);

    struct ptc_case *test = ptc_case_of(&machine);
    ptc_add_earlier_traces(test, header, &plan);
    ptc_machine_clear(&machine);
    return test;
}
