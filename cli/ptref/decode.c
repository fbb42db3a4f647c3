/* `ptref decode`: the instructions and events. */
#include "cli/ptref/session.h"
#include "ref/output/records.h"
#include "support/terminal.h"

#include <inttypes.h>

enum { ADDRESS_LINE_SIZE = 17, ADDRESSES_IN_ROOM = PTC_OUTPUT_ROOM / ADDRESS_LINE_SIZE };

/* What follows the address on an instruction's line. */
struct line_end {
    char text[63];
    uint8_t size;
};

struct listing {
    struct ptref_command *command;
    const struct ptref_trace *trace;
    struct ptc_output *output;
    struct line_end ends[PTREF_CLASS_COUNT][PTREF_MAX_INSN_SIZE + 1];
};

static bool print_addresses(void *context, const struct ptref_state *state,
                            const struct ptref_insn *insns, size_t count)
{
    (void)state;
    struct ptc_output *output = ((struct listing *)context)->output;
    for (size_t i = 0; i < count;) {
        char *at = ptc_output_room(output);
        for (size_t end = MIN(count, i + ADDRESSES_IN_ROOM); i < end; i++) {
            at = ptc_put_address(at, insns[i].ip);
            *at++ = '\n';
        }
        output->at = at;
    }
    return !output->error;
}

static const struct line_end *line_end(struct listing *listing, const struct ptref_insn *insn)
{
    struct line_end *end = &listing->ends[insn->class_][insn->size];
    if (!end->size)
        end->size = g_snprintf(end->text, sizeof end->text,
                               listing->command->json ? "\",\"size\":%u,\"class\":\"%s\"}\n"
                                                      : " size=%u class=%s\n",
                               insn->size, ptref_class_name(insn->class_));
    return end;
}

/* Nearly all records are these, so they bypass the general formatter. */
static bool print_insns(void *context, const struct ptref_state *state,
                        const struct ptref_insn *insns, size_t count)
{
    (void)state;
    struct listing *listing = context;
    for (size_t i = 0; i < count; i++) {
        char *at = ptc_output_room(listing->output);
        at = listing->command->json ? stpcpy(at, "{\"kind\":\"insn\",\"ip\":\"0x")
                                    : stpcpy(at, "insn ip=0x");
        at = ptc_put_hex(at, insns[i].ip);
        const struct line_end *end = line_end(listing, &insns[i]);
        memcpy(at, end, sizeof *end);
        listing->output->at = at + end->size;
    }
    return !listing->output->error;
}

static bool print_record(void *context, struct ptref_state *state,
                         const struct ptref_record *record)
{
    (void)state;
    const struct listing *listing = context;
    ptref_output_record(listing->output, record, listing->command->json);
    return !listing->output->error;
}

/* For the forms whose standard output holds nothing but addresses or a number. */
static bool complain_of_error(void *context, struct ptref_state *state,
                              const struct ptref_record *record)
{
    (void)state;
    const struct listing *listing = context;
    if (record->kind != PTREF_ERROR)
        return true;
    ptc_output_flush(listing->output);
    ptc_progress_clear(&listing->command->input->meter);
    g_autofree char *description = ptref_describe_error(record);
    ptc_warn("%s: offset 0x%" PRIx64 ": %s", listing->trace->label,
             ptref_get(record, PTREF_KEY_OFFSET), description);
    return !listing->output->error;
}

struct choices {
    gboolean ips, count, time, resume_early, quiet, stat;
};

static void decode_traces(struct ptref_command *command, struct choices choices)
{
    struct listing listing = {.command = command, .output = command->output};
    struct ptref_sink sink = {&listing, print_insns, print_record};
    bool records = !choices.ips && !choices.count && !choices.quiet;
    if (!records)
        sink =
            (struct ptref_sink){&listing, choices.ips ? print_addresses : NULL, complain_of_error};
    unsigned options = (choices.time && records ? PTREF_WITH_TIME : 0) |
                       (choices.resume_early ? PTREF_RESUME_EARLY : 0);

    uint64_t instructions = 0;
    const GPtrArray *traces = command->input->traces;
    for (guint i = 0; i < traces->len && !command->output->error; i++) {
        listing.trace = traces->pdata[i];
        if (records)
            ptref_command_heading(command, listing.trace);
        instructions +=
            ptref_input_decode_and_count(command->input, traces->pdata[i], options, &sink)
                .instructions;
    }
    if (choices.count || (choices.stat && choices.quiet))
        ptc_output_printf(command->output, "%" PRIu64 "\n", instructions);
    else if (choices.stat)
        ptc_warn("%" PRIu64 " instructions", instructions);
}

bool ptref_decode_command(struct ptref_command *command, char **argv)
{
    struct choices choices = {0};
    const GOptionEntry entries[] = {
        {"ips", 0, 0, G_OPTION_ARG_NONE, &choices.ips, "Print only each instruction's address",
         NULL},
        {"count", 0, 0, G_OPTION_ARG_NONE, &choices.count, "Print only the number of instructions",
         NULL},
        {"time", 0, 0, G_OPTION_ARG_NONE, &choices.time, "Add time records", NULL},
        {"resume-early", 0, 0, G_OPTION_ARG_NONE, &choices.resume_early,
         "After missing code, go on at the next certain address, not the next PSB", NULL},
        /* These are ptxed's. */
        {"resync-on-error", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &choices.resume_early, NULL,
         NULL},
        {"quiet", 'q', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &choices.quiet, NULL, NULL},
        {"stat", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &choices.stat, NULL, NULL},
        {"stat:insn", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &choices.stat, NULL, NULL},
        {0}};
    if (!ptref_command_parse(command, argv, entries,
                             "List the instructions that ran, and the events between them.\n"
                             "It takes the options of ptxed.",
                             "ptref decode trace.pt --elf program:0x555555554000 --cpu 6/85 --ips"))
        return false;
    if (choices.ips && (choices.count || command->json)) {
        ptc_warn("--ips cannot be used with %s", choices.count ? "--count" : "--json");
        return false;
    }
    if (!ptref_command_open(command, true, !choices.count))
        return false;
    decode_traces(command, choices);
    return true;
}
