#include "cli/ptconform/command.h"
#include "support/terminal.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

static const struct command {
    const char *name;
    int (*function)(int argc, char **argv);
    const char *summary;
} commands[] = {
#define PTC_COMMAND(name, function, summary) {name, function, summary},
#include "cli/ptconform/commands.def"
#undef PTC_COMMAND
    {NULL, NULL, NULL},
};

static void print_help(FILE *out)
{
    fputs("Usage:\n  ptconform COMMAND [OPTION...]\n\n"
          "Tests decoders of Intel Processor Trace.\n\nCommands:\n",
          out);
    for (const struct command *command = commands; command->name; command++)
        fprintf(out, "  %-14s %s\n", command->name, command->summary);
    fputs("\nExamples:\n"
          "  ptconform run -- ptconform-libipt\n"
          "  ptconform run --only 'ret/*' -- python3 my_adapter.py\n"
          "  ptconform run --help\n\n"
          "Exit status: 0 if all was as expected, 1 if a decoder failed, 2 if it could not be\n"
          "tested. 'ptconform --version' prints the version.\n",
          out);
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return PTC_EXIT_CANNOT_TEST;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1])) {
        if (argc > 2 && argv[2][0] != '-' && strcmp(argv[2], "help") != 0)
            return dispatch(3, (char *[]){argv[0], argv[2], "--help", NULL});
        print_help(stdout);
        return PTC_EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("ptconform " PTCONFORM_VERSION);
        return PTC_EXIT_OK;
    }
    for (const struct command *command = commands; command->name; command++)
        if (strcmp(argv[1], command->name) == 0)
            return command->function(argc - 1, argv + 1);
    return ptc_complain("unknown command '%s'; see 'ptconform --help'", argv[1]);
}

int main(int argc, char **argv)
{
    /* All text is UTF-8, whatever the user's locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
    atexit(ptc_check_stdout);
    return dispatch(argc, argv);
}
