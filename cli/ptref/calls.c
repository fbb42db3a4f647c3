/* `ptref calls`: the call tree. */
#include "ref/calls/follow.h"

#include "cli/ptref/session.h"
#include "ref/load/host_time.h"
#include "ref/load/images.h"
#include "support/claims.h"
#include "support/files.h"
#include "support/terminal.h"
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

struct choices {
    gboolean insn, dwarf, tsc, abstime, loop;
    char *trace_events;
};

static bool until_first_tsc(void *context, const struct ptref_record *packet)
{
    struct ptref_record *found = context;
    /* Only the first segment is searched. */
    bool ends_search = packet->kind == PTREF_TSC || (packet->kind == PTREF_PSB && found->kind);
    *found = *packet;
    return !ends_search;
}

/* The host's time at the first TSC packet, or 0. */
static uint64_t first_tsc(struct ptref_input *input, struct ptref_trace *trace)
{
    struct ptref_record packet = {0};
    ptref_dump(trace->bytes, trace->size, &input->config, true, until_first_tsc, &packet);
    if (packet.kind != PTREF_TSC)
        return 0;
    struct ptref_host_time time = ptref_host_time(input, trace, 0);
    uint64_t tsc = ptref_get(&packet, PTREF_KEY_TSC), near = input->config.clocks.tsc_near;
    return ptref_to_host_time(&time, 0, near ? ptref_whole_tsc(tsc, near) : tsc);
}

/* All traces share one origin, so that times can be compared between CPUs. */
static struct ptref_clock choose_clock(struct ptref_input *input, const struct choices *choices)
{
    struct ptref_clock clock = {0};
    for (guint i = 0; i < input->traces->len; i++) {
        uint64_t tsc = first_tsc(input, input->traces->pdata[i]);
        if (tsc && (!clock.origin || tsc < clock.origin))
            clock.origin = tsc;
    }
    clock.timed = clock.origin != 0;
    if (choices->abstime)
        clock.origin = 0;
    if (!choices->tsc)
        clock.timebase = input->timebase;
    return clock;
}

static void write_tree(struct ptref_command *command, const struct choices *choices,
                       struct ptc_output *output)
{
    struct ptref_input *input = command->input;
    struct ptref_calls calls = {
        .input = command->input, .places = ptref_places_new(input), .with_insns = choices->insn};
    struct ptref_clock clock = choose_clock(input, choices);
    struct ptref_places *sources = choices->dwarf ? calls.places : NULL;
    calls.tree.sink = choices->trace_events ? ptref_trace_event_sink(output, clock)
                      : command->json       ? ptref_json_sink(output, clock, sources)
                                            : ptref_text_sink(output, clock, sources);
    if (choices->loop)
        calls.tree.sink = ptref_loop_sink(calls.tree.sink);

    bool by_thread = ptref_traces_share_threads(input);
    if (by_thread)
        ptref_follow_threads(&calls);
    for (guint i = 0; !by_thread && i < input->traces->len && !output->error; i++) {
        if (!choices->trace_events)
            ptref_command_heading(command, input->traces->pdata[i]);
        ptref_follow_trace(&calls, input->traces->pdata[i]);
    }
    ptref_close_sink(calls.tree.sink);
    ptref_places_free(calls.places);
}

static bool replace_file(const char *path, int contents)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(contents, false, &error);
    g_autofree char *problem = NULL;
    if (!mapped)
        ptc_warn("cannot write to %s: %s", path, error->message);
    else if (!ptc_write_file(path, g_mapped_file_get_contents(mapped),
                             g_mapped_file_get_length(mapped), &problem))
        ptc_warn("%s", problem);
    return mapped && !problem;
}

/* The file appears whole or not at all. Until then its contents have no name. */
static bool write_tree_to_file(struct ptref_command *command, const struct choices *choices)
{
    const char *path = choices->trace_events;
    g_autofree char *problem = NULL, *folder = g_path_get_dirname(path);
    if (!ptc_reserve_output(path, &problem)) {
        ptc_warn("%s", problem);
        return false;
    }
    bool direct = ptc_is_stream(path);
    int fd = direct ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : ptc_unnamed_file(folder);
    if (fd < 0) {
        ptc_warn("cannot write to %s: %s", path, g_strerror(errno));
        return false;
    }
    struct ptc_output *output = ptc_output_new(fd);
    write_tree(command, choices, output);
    bool written = ptc_output_finish(output, path) && (direct || replace_file(path, fd));
    close(fd);
    return written;
}

static bool run(struct ptref_command *command, const struct choices *choices)
{
    bool to_file = choices->trace_events && strcmp(choices->trace_events, "-") != 0;
    if (choices->trace_events && (choices->insn || choices->loop || command->json)) {
        ptc_warn("--trace-events cannot be used with --insn, --loop or --json");
        return false;
    }
    if (!ptref_command_open(command, !to_file))
        return false;
    ptref_load_running_kernel(command->input);
    if (to_file)
        return write_tree_to_file(command, choices);
    write_tree(command, choices, command->output);
    return true;
}

/* sptdecode's getopt also takes -pFILE, and any start of a long option, such as --side. */
static void spell_out(GStrvBuilder *arguments, const char *argument)
{
    static const char *const names[] = {"--abstime", "--dwarf", "--elf",      "--insn", "--kernel",
                                        "--loop",    "--pt",    "--sideband", "--tsc"};
    size_t name_size = strcspn(argument, "=");
    for (size_t i = 0; name_size > 2 && i < G_N_ELEMENTS(names); i++) {
        if (strncmp(argument, names[i], name_size) == 0) {
            g_autofree char *whole = g_strconcat(names[i], argument + name_size, NULL);
            g_strv_builder_add(arguments, whole);
            return;
        }
    }
    size_t flags = *argument == '-' ? 1 + strspn(argument + 1, "adilt") : 0;
    bool glued = flags && argument[flags] && strchr("ekps", argument[flags]) && argument[flags + 1];
    g_autofree char *option = g_strndup(argument, glued ? flags + 1 : strlen(argument));
    g_strv_builder_add_many(arguments, option, glued ? argument + flags + 1 : NULL, NULL);
}

bool ptref_calls_command(struct ptref_command *command, char **argv)
{
    struct choices choices = {0};
    const GOptionEntry entries[] = {
        {"insn", 'i', 0, G_OPTION_ARG_NONE, &choices.insn, "Disassemble each instruction", NULL},
        {"dwarf", 'd', 0, G_OPTION_ARG_NONE, &choices.dwarf, "Give source files and lines", NULL},
        {"tsc", 't', 0, G_OPTION_ARG_NONE, &choices.tsc, "Give times in TSC ticks", NULL},
        {"abstime", 'a', 0, G_OPTION_ARG_NONE, &choices.abstime,
         "Give times since boot, not since the trace began", NULL},
        {"loop", 'l', 0, G_OPTION_ARG_NONE, &choices.loop, "Fold lines that repeat", NULL},
        {"trace-events", 0, 0, G_OPTION_ARG_FILENAME, &choices.trace_events,
         "Write the tree to a file that Perfetto opens", "FILE"},
        {0}};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *argv; argv++)
        spell_out(builder, *argv);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    bool done = ptref_command_parse(command, arguments, entries,
                                    "Print the call tree. It takes the options of sptdecode.",
                                    "ptref calls perf.data --loop | less\n"
                                    "  ptref calls --sideband ptout.sideband --pt ptout.0") &&
                run(command, &choices);
    g_free(choices.trace_events);
    return done;
}
