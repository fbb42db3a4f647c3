/* A property: whatever the trace, several threads give the text and the actions of one, in the same
 * order, and `check` finds the same. The first byte chooses options, and the rest is the trace. It
 * runs one small program, whose code differs with CR3. */
#include "ref/check/check.h"
#include "ref/output/records.h"
#include "ref/split/split.h"

static const char code[] = "\xe8\x0b\x00\x00\x00" /* 1000: call 1010 */
                           "\xff\xd0\x75\xf7"     /* call *%rax; jne 1000 */
                           "\x0f\x05\xff\xe0"     /* syscall; jmp *%rax */
                           "\x0f\x22\xd8"         /* mov %rax, %cr3 */
                           "\x74\x04"             /* 1010: je over the next */
                           "\xf3\x0f\xae\xe0"     /* ptwrite %eax */
                           "\x40\x74\xf7\xc3"     /* inc %eax if 32-bit; je 1010; ret */
                           "\x0f\x01\xc3\xcc";    /* vmresume; int3 */

struct job {
    enum ptref_layer layer;
    unsigned options;
    struct ptc_output *output;
    GString *text;
    uint64_t instructions, errors;
};

struct page {
    struct job *job;
    struct ptref_piece *piece;
};

static void keep_text(struct ptc_output *output)
{
    g_string_append_len(output->owner, output->buffer, output->at - output->buffer);
}

static void mark_error(void *job, const void *error)
{
    ptref_output_record(((struct job *)job)->output, error, true);
}

static void add_summary(void *context, const void *data)
{
    struct job *job = context;
    job->instructions += ((const struct ptref_summary *)data)->instructions;
    job->errors += ((const struct ptref_summary *)data)->errors;
}

static bool print_packet(void *context, const struct ptref_record *record)
{
    struct page *page = context;
    ptref_output_record(page->piece->output, record, false);
    if (record->kind == PTREF_ERROR)
        ptref_in_order(page->piece, mark_error, page->job, record, sizeof *record);
    return !page->piece->output->error;
}

static bool print_record(void *context, struct ptref_state *state,
                         const struct ptref_record *record)
{
    (void)state;
    return print_packet(context, record);
}

static bool print_run(void *context, const struct ptref_state *state,
                      const struct ptref_insn *insns, size_t count)
{
    struct ptc_output *output = ((struct page *)context)->piece->output;
    for (size_t i = 0; i < count; i++)
        output->at = ptc_put_hex(ptc_put_address(ptc_output_room(output), insns[i].ip),
                                 state->bits + state->space.cr3 + state->space.vmcs);
    return !output->error;
}

static void work(void *context, struct ptref_piece *piece)
{
    struct page page = {context, piece};
    struct ptref_summary summary = {0};
    if (page.job->layer == PTREF_PACKET_LAYER)
        summary.errors = ptref_dump_piece(piece, !(page.job->options & PTREF_START_WITHOUT_PSB),
                                          print_packet, &page);
    else
        summary = ptref_decode_piece(piece, page.job->options,
                                     &(struct ptref_sink){&page, print_run, print_record});
    ptref_in_order(piece, add_summary, context, &summary, sizeof summary);
}

static struct job run(struct ptref_input *input, struct job job, unsigned threads)
{
    input->jobs = threads;
    job.output = ptc_output_new(-1);
    job.output->spill = keep_text;
    job.output->owner = job.text = g_string_new(NULL);
    ptref_split(input, input->traces->pdata[0], job.layer, job.output, work, &job);
    ptc_output_finish(job.output, "memory");
    return job;
}

/* The counts, and each error with its blame. */
static GString *check(struct ptref_input *input, unsigned threads)
{
    input->jobs = threads;
    struct ptref_findings *found = ptref_check(input);
    GString *text =
        g_string_new_len((const char *)found, offsetof(struct ptref_findings, segments));
    g_string_append_printf(text, "%d %u %u %u", found->verdict, found->missing->len,
                           found->overflows->len, (unsigned)found->outside_filter.count);
    for (guint i = 0; i < found->faults->len; i++) {
        const struct ptref_fault *fault = &g_array_index(found->faults, struct ptref_fault, i);
        g_string_append_printf(text, " %u:%d", (unsigned)fault->spot.offset, fault->evidence);
    }
    ptref_findings_free(found);
    return text;
}

static void add_code(struct ptref_input *input, struct ptref_space space, size_t skipped)
{
    struct ptref_file *file = ptref_input_own(
        input, ptref_file_from_bytes("code", g_bytes_new_static(code, sizeof code - 1)),
        (GDestroyNotify)ptref_file_free);
    struct ptref_section section = {0x1000, .size = file->size - skipped, .space = space};
    ptref_map_add(input->map, (struct ptref_mapping){section, file, .offset = skipped});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    struct ptref_input *input = ptref_input_new();
    input->quiet = input->sealed = true;
    input->piece_size = data[0] & 1 ? 1 : 48;
    input->config.clocks = (struct ptref_clocks){3, 20, 2, 100, 0};
    input->config.quirks = data[0] & 2 ? (1U << PTREF_QUIRK_COUNT) - 1 : 0;
    add_code(input, (struct ptref_space){0}, 0);
    add_code(input, (struct ptref_space){.cr3 = 0x2000}, 5);
    add_code(input, (struct ptref_space){.vmcs = 0x3000}, 7);
    ptref_input_add_trace(input, g_strdup("trace"), data + 1, size - 1);

    struct job job = {.options = (data[0] & 4 ? PTREF_WITH_TIME : 0) |
                                 (data[0] & 8 ? PTREF_RESUME_EARLY : 0) |
                                 (data[0] & 16 ? PTREF_WITH_PSB : 0) |
                                 (data[0] & 32 ? PTREF_START_WITHOUT_PSB : 0)};
    for (job.layer = PTREF_PACKET_LAYER; job.layer <= PTREF_FLOW_LAYER; job.layer++) {
        struct job one = run(input, job, 1), several = run(input, job, 2 + (data[0] >> 6));
        g_assert(g_string_equal(one.text, several.text));
        g_assert(one.instructions == several.instructions && one.errors == several.errors);
        g_string_free(one.text, true);
        g_string_free(several.text, true);
    }
    if (data[0] & 32 && size > 1) {
        input->config.filter = (struct ptref_ranges){{{0x1000, 0x100f}}, 1};
        g_autoptr(GString) one = check(input, 1), several = check(input, 2);
        g_assert(g_string_equal(one, several));
    }
    ptref_input_free(input);
    return 0;
}
