/* `ptref decode`: the instructions and events. */
#include "cli/ptref/session.h"
#include "ref/calls/by_thread.h"
#include "ref/output/records.h"
#include "ref/split/split.h"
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
    unsigned options;
    struct ptref_sink sink;
    uint64_t instructions;
    struct line_end ends[PTREF_CLASS_COUNT][PTREF_MAX_INSN_SIZE + 1];
};

/* The context of the sink, for one piece of the trace. */
struct page {
    struct listing *listing;
    struct ptref_piece *piece;
    struct ptc_output *output;
    uint64_t thread; /* with --threads, which makes no pieces */
};

static bool print_addresses(void *context, const struct ptref_state *state,
                            const struct ptref_insn *insns, size_t count)
{
    (void)state;
    struct ptc_output *output = ((struct page *)context)->output;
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

static void fill_line_ends(struct listing *listing)
{
    for (unsigned class_ = 0; class_ < PTREF_CLASS_COUNT; class_++)
        for (unsigned size = 1; size <= PTREF_MAX_INSN_SIZE; size++) {
            struct line_end *end = &listing->ends[class_][size];
            end->size = g_snprintf(end->text, sizeof end->text,
                                   listing->command->json ? "\",\"size\":%u,\"class\":\"%s\"}\n"
                                                          : " size=%u class=%s\n",
                                   size, ptref_class_name(class_));
        }
}

/* Nearly all records are these, so they bypass the general formatter and jansson, for the reason
 * that ref/output/records.c gives. */
static bool print_insns(void *context, const struct ptref_state *state,
                        const struct ptref_insn *insns, size_t count)
{
    (void)state;
    const struct page *page = context;
    const struct listing *listing = page->listing;
    for (size_t i = 0; i < count; i++) {
        char *at = ptc_output_room(page->output);
        at = listing->command->json ? stpcpy(at, "{\"kind\":\"insn\",\"ip\":\"0x")
                                    : stpcpy(at, "insn ip=0x");
        at = ptc_put_hex(at, insns[i].ip);
        const struct line_end *end = &listing->ends[insns[i].class_][insns[i].size];
        memcpy(at, end, sizeof *end);
        page->output->at = at + end->size;
    }
    return !page->output->error;
}

static bool print_record(void *context, struct ptref_state *state,
                         const struct ptref_record *record)
{
    (void)state;
    const struct page *page = context;
    ptref_output_record(page->output, record, page->listing->command->json);
    return !page->output->error;
}

static void complain(void *context, const void *error)
{
    const struct listing *listing = context;
    ptc_output_flush(listing->command->output);
    ptc_progress_clear(&listing->command->input->meter);
    g_autofree char *description = ptref_describe_error(error);
    ptc_warn("%s: offset 0x%" PRIx64 ": %s", listing->trace->label,
             ptref_get(error, PTREF_KEY_OFFSET), description);
}

/* For the forms whose standard output holds nothing but addresses or a number. */
static bool complain_of_error(void *context, struct ptref_state *state,
                              const struct ptref_record *record)
{
    (void)state;
    const struct page *page = context;
    if (record->kind == PTREF_ERROR)
        ptref_in_order(page->piece, complain, page->listing, record, sizeof *record);
    return !page->output->error;
}

static void add_summary(void *context, const void *data)
{
    struct listing *listing = context;
    const struct ptref_summary *summary = data;
    listing->instructions += summary->instructions;
    listing->command->input->errors += summary->errors;
}

static void list_piece(void *context, struct ptref_piece *piece)
{
    struct page page = {context, piece, piece->output, 0};
    struct ptref_sink sink = page.listing->sink;
    sink.context = &page;
    struct ptref_summary summary = ptref_decode_piece(piece, page.listing->options, &sink);
    ptref_in_order(piece, add_summary, page.listing, &summary, sizeof summary);
}

static bool note_thread(void *context, struct ptref_state *state, const struct ptref_record *record)
{
    (void)state;
    struct page *page = context;
    if (record->kind == PTREF_THREAD)
        page->thread = ptref_get(record, PTREF_KEY_TID);
    if (record->kind == PTREF_ERROR) {
        ptc_output_flush(page->output);
        g_autofree char *description = ptref_describe_error(record);
        ptc_warn("thread %" PRIu64 ": %s", page->thread, description);
    }
    return !page->output->error;
}

static bool print_thread_addresses(void *context, const struct ptref_state *state,
                                   const struct ptref_insn *insns, size_t count)
{
    (void)state;
    const struct page *page = context;
    for (size_t i = 0; i < count; i++)
        ptc_output_printf(page->output, "%" PRIu64 " %016" PRIx64 "\n", page->thread, insns[i].ip);
    return !page->output->error;
}

static void list_threads(struct listing *listing, bool as_addresses)
{
    struct page page = {.listing = listing, .output = listing->command->output};
    ptref_decode_by_thread(listing->command->input, listing->options,
                           &(struct ptref_sink){&page,
                                                as_addresses ? print_thread_addresses : print_insns,
                                                as_addresses ? note_thread : print_record});
}

struct choices {
    gboolean threads, ips, count, time, resume_early, quiet, stat;
};

static void decode_traces(struct ptref_command *command, struct choices choices)
{
    bool records = !choices.ips && !choices.count && !choices.quiet;
    struct listing listing = {
        .command = command,
        .options = (choices.time && records ? PTREF_WITH_TIME : 0) |
                   (choices.resume_early ? PTREF_RESUME_EARLY : 0) |
                   (command->no_sync ? PTREF_START_WITHOUT_PSB : 0),
        .sink = {NULL, choices.ips ? print_addresses : NULL, complain_of_error}};
    if (records) {
        listing.sink = (struct ptref_sink){NULL, print_insns, print_record};
        fill_line_ends(&listing);
    }

    if (choices.threads && !choices.count && !choices.quiet) {
        list_threads(&listing, choices.ips);
        return;
    }
    const GPtrArray *traces = command->input->traces;
    for (guint i = 0; i < traces->len && !command->output->error; i++) {
        listing.trace = traces->pdata[i];
        if (records)
            ptref_command_heading(command, listing.trace);
        ptref_split(command->input, traces->pdata[i], PTREF_FLOW_LAYER, command->output, list_piece,
                    &listing);
    }
    if (choices.count || (choices.stat && choices.quiet))
        ptc_output_printf(command->output, "%" PRIu64 "\n", listing.instructions);
    else if (choices.stat)
        ptc_warn("%" PRIu64 " instructions", listing.instructions);
}

bool ptref_decode_command(struct ptref_command *command, char **argv)
{
    struct choices choices = {0};
    const GOptionEntry entries[] = {
        {"ips", 0, 0, G_OPTION_ARG_NONE, &choices.ips, "Print only each instruction's address",
         NULL},
        {"count", 0, 0, G_OPTION_ARG_NONE, &choices.count, "Print only the number of instructions",
         NULL},
        {"threads", 0, 0, G_OPTION_ARG_NONE, &choices.threads,
         "List a recording thread by thread, and not buffer by buffer", NULL},
        {"time", 0, 0, G_OPTION_ARG_NONE, &choices.time, "Add time records", NULL},
        {"resume-early", 0, 0, G_OPTION_ARG_NONE, &choices.resume_early,
         "After an error, go on at the next certain address, not the next PSB", NULL},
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
    if (!ptref_command_open(command, !choices.count))
        return false;
    decode_traces(command, choices);
    return true;
}
