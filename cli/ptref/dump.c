/* `ptref dump`: the packets. */
#include "cli/ptref/session.h"
#include "ref/output/records.h"

static bool print_packet(void *context, const struct ptref_record *record)
{
    struct ptref_command *command = context;
    if (record->kind == PTREF_PSB || command->input->progress)
        ptref_input_reached(command->input, ptref_get(record, PTREF_KEY_OFFSET));
    ptref_output_record(command->output, record, command->json);
    return !command->output->error;
}

bool ptref_dump_command(struct ptref_command *command, char **argv)
{
    gboolean no_sync = false;
    const GOptionEntry entries[] = {{"no-sync", 0, 0, G_OPTION_ARG_NONE, &no_sync,
                                     "Start at offset 0, not at the first PSB", NULL},
                                    {0}};
    if (!ptref_command_parse(command, argv, entries, "List the packets of a trace.",
                             "ptref dump trace.pt | less") ||
        !ptref_command_open(command, !no_sync, true))
        return false;

    struct ptref_input *input = command->input;
    for (guint i = 0; i < input->traces->len && !command->output->error; i++) {
        const struct ptref_trace *trace = input->traces->pdata[i];
        ptref_command_heading(command, trace);
        command->input->errors +=
            ptref_dump(trace->bytes, trace->size, &input->config, !no_sync, print_packet, command);
        ptc_progress_advance(&input->meter, trace->size);
    }
    return true;
}
