/* ptconform draft: the place in a capture that the reference cannot decode, as a vector to finish.
 */
#include "cli/ptconform/draft.h"

#include "cli/input_options.h"
#include "cli/ptconform/command.h"
#include "fuzz/diff/draft.h"
#include "support/terminal.h"

#include <inttypes.h>

#define CUTTING_SECONDS 20.0

int ptc_offer_draft(struct ptref_input *input, const char *folder)
{
    struct ptc_draft draft = ptc_cut_draft(input, CUTTING_SECONDS);
    g_autoptr(PtcCase) test = draft.test;
    if (!test)
        return PTC_EXIT_OK;
    g_autofree char *problem = NULL;
    g_autofree char *path = ptc_save_draft(&draft, folder, &problem);
    if (!path)
        return ptc_complain("%s", problem);
    ptc_print("The reference cannot decode offset 0x%" PRIx64 " of %s, which breaks %s.\n"
              "That place is cut down to %u trace bytes in %s.\n"
              "If the processor is at fault, finish this draft: name the erratum, and write what "
              "really ran.\n",
              ptref_get(&draft.error, PTREF_KEY_OFFSET),
              draft.trace->label ? draft.trace->label : "the trace",
              ptref_rule_info(ptref_get(&draft.error, PTREF_KEY_RULE))->id, test->trace->len, path);
    return PTC_EXIT_FAILED;
}

static int draft(struct ptref_input *input, int argc, char **argv)
{
    g_autofree char *folder = NULL;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Where the draft goes (here)", "DIR"},
        G_OPTION_ENTRY_NULL,
    };
    struct ptc_usage usage = {
        .operands = "TRACE",
        .summary =
            "Cuts out the smallest stretch of a capture that the reference cannot decode, as "
            "the draft of\na vector for a new erratum. Exits 1 if there is none.",
        .examples = "  ptconform draft trace.pt --elf program --cpu 6/85 --out found",
        .options = options,
        .group = ptref_input_options(input),
    };
    if (!ptc_parse_options(&usage, &argc, argv, NULL))
        return PTC_EXIT_CANNOT_TEST;
    if (argc != 2)
        return ptc_complain("draft takes one trace");
    g_autoptr(GError) error = NULL;
    if (!ptref_input_open(input, argv[1], &error))
        return ptc_complain("%s", error->message);

    int status = ptc_offer_draft(input, folder ? folder : ".");
    if (status != PTC_EXIT_OK)
        return status == PTC_EXIT_FAILED ? PTC_EXIT_OK : status;
    ptc_print("There is nothing to draft: the reference meets no error, or only missing code and a "
              "cut end.\n");
    return PTC_EXIT_FAILED;
}

int ptc_draft_command(int argc, char **argv)
{
    struct ptref_input *input = ptref_input_new();
    int status = draft(input, argc, argv);
    ptref_input_free(input);
    return status;
}
