#include "cli/ptref/session.h"
#include "support/terminal.h"

#include <stdio.h>
#include <unistd.h>

static const struct {
    const char *name, *summary;
    bool (*run)(struct ptref_command *command, char **argv);
} commands[] = {
    {"dump", "List the packets", ptref_dump_command},
    {"decode", "List the instructions and events", ptref_decode_command},
    {"calls", "Print the call tree", ptref_calls_command},
    {"check", "Say whether the trace, the image or an erratum is at fault", ptref_check_command},
};

static void print_help(struct ptc_output *output)
{
    ptc_output_text(output, "Usage: ptref COMMAND TRACE [OPTION...]\n\n"
                            "The reference decoder for Intel Processor Trace.\n\nCommands:\n");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        ptc_output_printf(output, "  %-8s%s\n", commands[i].name, commands[i].summary);
    ptc_output_text(output, "\nEach command has --help. Example:\n"
                            "  ptref decode trace.pt --elf program --ips\n");
}

static bool run(struct ptref_command *command, char **argv)
{
    const char *name = argv[0];
    if (!name) {
        ptc_warn("name a command (see ptref --help)");
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (strcmp(name, commands[i].name) == 0)
            return commands[i].run(command, argv);

    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, name)) {
        print_help(command->output);
    } else if (strcmp(name, "--version") == 0) {
        ptc_output_text(command->output, "ptref " PTCONFORM_VERSION "\n");
    } else {
        ptc_warn("%s is no command (see ptref --help)", name);
        return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    atexit(ptc_check_stdout);
    struct ptref_command command = {.input = ptref_input_new(),
                                    .output = ptc_output_new(STDOUT_FILENO),
                                    .paths = g_ptr_array_new_with_free_func(g_free)};
    command.input->listing = command.output;
    bool started = run(&command, argv + MIN(argc, 1));
    ptc_progress_clear(&command.input->meter);
    bool written = ptc_output_finish(command.output, "standard output");
    bool clean = command.input->errors == 0 && command.input->warnings == 0;
    g_ptr_array_unref(command.paths);
    ptref_input_free(command.input);
    if (!started || !written)
        return PTREF_EXIT_TROUBLE;
    return clean ? PTREF_EXIT_DECODED : PTREF_EXIT_ERRORS;
}
