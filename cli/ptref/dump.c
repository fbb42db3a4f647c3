/* `ptref dump`: the packets. */
#include "cli/ptref/session.h"
#include "ref/output/records.h"
#include "ref/split/split.h"

struct choices {
    gboolean no_pad, no_timing, no_cyc, quiet;
};

struct listing {
    struct ptref_command *command;
    bool hidden[PTREF_KIND_COUNT];
};

struct page {
    const struct listing *listing;
    struct ptc_output *output;
};

static bool print_packet(void *context, const struct ptref_record *record)
{
    const struct page *page = context;
    if (!page->listing->hidden[record->kind])
        ptref_output_record(page->output, record, page->listing->command->json);
    return !page->output->error;
}

static void count_errors(void *input, const void *errors)
{
    ((struct ptref_input *)input)->errors += *(const uint64_t *)errors;
}

static void list_piece(void *context, struct ptref_piece *piece)
{
    struct page page = {context, piece->output};
    const struct ptref_command *command = page.listing->command;
    uint64_t errors = ptref_dump_piece(piece, !command->no_sync, print_packet, &page);
    ptref_in_order(piece, count_errors, command->input, &errors, sizeof errors);
}

static void hide_kinds(bool hidden[PTREF_KIND_COUNT], struct choices choices)
{
    hidden[PTREF_PAD] = choices.no_pad;
    hidden[PTREF_TSC] = hidden[PTREF_TMA] = hidden[PTREF_MTC] = hidden[PTREF_CBR] =
        choices.no_timing;
    hidden[PTREF_CYC] = choices.no_timing || choices.no_cyc;
    for (int kind = 0; choices.quiet && kind < PTREF_KIND_COUNT; kind++)
        hidden[kind] = kind != PTREF_ERROR;
}

/* ptdump's --raw has no value, and asks for each packet's bytes. Ours names code. */
static char **without_bare_raw(char **argv)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *argv; argv++)
        if (strcmp(*argv, "--raw") != 0 ||
            (argv[1] && g_regex_match_simple(":(0x)?[[:xdigit:]]+$", argv[1], G_REGEX_RAW, 0)))
            g_strv_builder_add(builder, *argv);
    return g_strv_builder_end(builder);
}

bool ptref_dump_command(struct ptref_command *command, char **argv)
{
    struct choices choices = {0};
    gboolean ignored;
    const GOptionEntry entries[] = {
        {"no-pad", 0, 0, G_OPTION_ARG_NONE, &choices.no_pad, "Leave out PAD packets", NULL},
        {"no-timing", 0, 0, G_OPTION_ARG_NONE, &choices.no_timing, "Leave out timing packets",
         NULL},
        {"no-cyc", 0, 0, G_OPTION_ARG_NONE, &choices.no_cyc, "Leave out CYC packets", NULL},
        {"quiet", 'q', 0, G_OPTION_ARG_NONE, &choices.quiet, "List only errors", NULL},
        {"time", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &ignored, NULL, NULL}, /* ptdump's */
        {0}};
    g_auto(GStrv) arguments = without_bare_raw(argv);
    if (!ptref_command_parse(command, arguments, entries,
                             "List the packets of a trace. It takes the options of ptdump.",
                             "ptref dump trace.pt | less") ||
        !ptref_command_open(command, true))
        return false;

    struct listing listing = {.command = command};
    hide_kinds(listing.hidden, choices);
    struct ptref_input *input = command->input;
    for (guint i = 0; i < input->traces->len && !command->output->error; i++) {
        struct ptref_trace *trace = input->traces->pdata[i];
        ptref_command_heading(command, trace);
        ptref_split(input, trace, PTREF_PACKET_LAYER, command->output, list_piece, &listing);
    }
    return true;
}
