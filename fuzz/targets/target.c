/* The entry point that libFuzzer, AFL++ and the replayer call. Their command lines are their own,
 * so settings come from the environment. */
#include "fuzz/targets/target.h"

#include "fuzz/targets/contain.h"
#include "fuzz/targets/landmarks.h"
#include "fuzz/targets/tally.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* A freed block that waits long to be used again costs a page fault each time. */
const char *__asan_default_options(void); // NOLINT(bugprone-reserved-identifier)
__attribute__((weak)) const char *
__asan_default_options(void) // NOLINT(bugprone-reserved-identifier)
{
    return "quarantine_size_mb=8:malloc_context_size=12";
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The reference leaves time open, and the place of an event beside a cut is the decoder's choice.
 */
#define FLOW_ALONE (PTC_BIT(PTC_VIEW_INSTRUCTIONS) | PTC_BIT(PTC_VIEW_BRANCHES) | PTC_EDGE_VIEWS)

static const struct kind {
    const char *name;
    void (*run)(struct ptc_target *target, const uint8_t *data, size_t size);
    uint64_t views;
} kinds[] = {
    {"generated", ptc_fuzz_generated, UINT64_MAX},
    {"packets", ptc_fuzz_packets, PTC_BIT(PTC_VIEW_PACKETS)},
    {"flow", ptc_fuzz_flow, ~PTC_BIT(PTC_VIEW_PACKETS)},
    {"mutated", ptc_fuzz_mutated, FLOW_ALONE},
    {"encodings", ptc_fuzz_encodings, FLOW_ALONE},
    {"psb", ptc_fuzz_psb, FLOW_ALONE},
};

static struct {
    const struct kind *kind;
    struct ptc_target target;
    struct ptc_search search;
    struct ptc_tally *tally;
    uint64_t views;
    bool keep_going;
} state;

/* Not `exit`, which an engine would report as a crash of the input. */
static _Noreturn void give_up(const char *subject, const char *problem)
{
    fprintf(stderr, "%s: %s: %s\n", program_invocation_short_name, subject, problem);
    _exit(2);
}

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static const struct kind *choose_kind(void)
{
    const char *asked = setting("PTCONFORM_FUZZ_KIND");
    const char *suffix = strrchr(program_invocation_short_name, '-');
    const char *name = asked ? asked : suffix ? suffix + 1 : "";
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_ascii_strcasecmp(name, kinds[i].name) == 0)
            return &kinds[i];
    if (asked)
        give_up("PTCONFORM_FUZZ_KIND", "use generated, packets, flow, mutated, encodings or psb");
    return kinds;
}

static double time_limit(void)
{
    const char *text = setting("PTCONFORM_FUZZ_TIMEOUT");
    char *end = NULL;
    double seconds = text ? g_ascii_strtod(text, &end) : 1;
    if ((end && *end) || !(seconds > 0 && seconds <= 86400))
        give_up("PTCONFORM_FUZZ_TIMEOUT", "must be above 0 and at most 86400 seconds");
    return seconds;
}

static struct ptc_decoder *open_decoder(void)
{
    const char *command = setting("PTCONFORM_FUZZ_ADAPTER");
    char *problem = NULL;
    struct ptc_decoder *decoder;
    if (command) {
        g_auto(GStrv) argv = NULL;
        if (!g_shell_parse_argv(command, NULL, &argv, NULL))
            give_up("PTCONFORM_FUZZ_ADAPTER", "not a command line");
        decoder = ptc_decoder_spawn(argv, time_limit(), &problem);
    } else {
        decoder = ptc_decoder_contained(&ptc_adapter, time_limit(), &problem);
        if (decoder && setting("PTCONFORM_FUZZ_ISOLATE"))
            ptc_isolate(decoder);
    }
    if (!decoder)
        give_up("the adapter", problem);
    return decoder;
}

static struct ptc_known *load_known(void)
{
    const char *path = setting("PTCONFORM_FUZZ_KNOWN");
    g_autofree char *beside = g_strconcat(program_invocation_name, ".known", NULL);
    char *problem = NULL;
    struct ptc_known *known = ptc_known_load(path ? path : beside, !path, &problem);
    if (!known)
        give_up("known failures", problem);
    return known;
}

static void finish(void)
{
    ptc_tally_write(state.tally, &state.search);
}

static _Noreturn void list_kinds(const struct ptc_decoder *decoder)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (decoder->capabilities.views & kinds[i].views & ~PTC_BIT(PTC_VIEW_THREADS))
            puts(kinds[i].name);
    _exit(fflush(stdout) != 0);
}

static void start(void)
{
    const char *out = setting("PTCONFORM_FUZZ_OUT");
    if (out && g_mkdir_with_parents(out, 0777))
        give_up(out, g_strerror(errno));
    state.kind = choose_kind();
    state.keep_going = setting("PTCONFORM_FUZZ_KEEP_GOING");
    struct ptc_known *known = load_known();
    state.tally = ptc_tally_new(setting("PTCONFORM_FUZZ_TALLY"));

    struct ptc_target *target = &state.target;
    target->decoder = open_decoder();
    if (setting("PTCONFORM_FUZZ_LIST"))
        list_kinds(target->decoder);
    /* A recording is a folder of files, which is too slow for an engine; `fuzz` makes those. */
    state.views =
        target->decoder->capabilities.views & state.kind->views & ~PTC_BIT(PTC_VIEW_THREADS);
    if (!state.views)
        give_up(state.kind->name, "the decoder has no view for this kind of target");
    ptc_answer_init(&target->answer);
    state.search = (struct ptc_search){
        .book = {.crew = ptc_crew_new(target->decoder, NULL, 0, 1), .known = known},
        .out = out,
        .adapter = setting("PTCONFORM_FUZZ_ADAPTER")};
    target->search = &state.search;
    ptc_search_start(target->search);
    ptc_watch_landmarks(target->decoder);
    atexit(finish);
}

/* Beside its vector, so that a later run can tell whether the bug is still there. */
static void keep_input(const struct ptc_finding *finding, const uint8_t *data, size_t size)
{
    g_autofree char *path = finding->path ? g_strconcat(finding->path, ".input", NULL) : NULL;
    g_autoptr(GError) error = NULL;
    if (path && !g_file_set_contents(path, size ? (const char *)data : "", size, &error))
        give_up("cannot keep an input", error->message);
}

/* The first flow view and one other. The input picks it, so that a replay asks for the same. */
static uint64_t views_for(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return ptc_views_in_turn(state.views, g_bytes_hash(bytes));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { CASES_BETWEEN_TALLIES = 256 };
    if (!state.kind)
        start();
    const struct ptc_search *search = &state.search;
    uint64_t cases = search->cases, new_findings = search->new_findings;
    size_t findings = search->findings->len;
    state.target.decoder->capabilities.views = views_for(data, size);
    state.kind->run(&state.target, data, size);
    if (search->problem)
        give_up("cannot write a finding", search->problem);

    for (size_t i = findings; i < search->findings->len; i++)
        keep_input(search->findings->pdata[i], data, size);
    if (findings < search->findings->len || !cases ||
        cases / CASES_BETWEEN_TALLIES != search->cases / CASES_BETWEEN_TALLIES)
        finish();
    for (size_t i = findings; new_findings < search->new_findings && !state.keep_going; i++) {
        const struct ptc_finding *finding = search->findings->pdata[i];
        if (finding->cause->reason)
            continue;
        fprintf(stderr, "NEW %s\n%u trace bytes: %s\n", finding->cause->title,
                finding->small->test->trace->len,
                finding->path ? finding->path : "set PTCONFORM_FUZZ_OUT to get a vector");
        abort();
    }
    return 0;
}
