/* ptconform generate: one long run of the generator, written as it goes. */
#include "cli/ptconform/command.h"
#include "conformance/vectors/vector.h"
#include "fuzz/generator/folder.h"
#include "fuzz/generator/truth.h"
#include "fuzz/system/system.h"
#include "support/terminal.h"

#include <inttypes.h>

#define DEFAULT_FEATURES "ret-compression,interrupts"
#define DEFAULT_SYSTEM "cpus,cpu-wide,ret-compression"
#define ALL_TRAITS (UINT64_MAX & ~PTC_BIT(PTC_WITH_CPU))

enum {
    KIB = 1024,
    LEAST_CODE = KIB,
    MOST_CODE = 16 * KIB * KIB,
    LARGEST_VECTOR = 64 * KIB,  /* of trace; a vector is made in memory */
    LARGEST_SYSTEM = KIB * KIB, /* and so is a whole recording */
    FAULT_TRIES = 16,           /* not every execution has a place for one */
    /* One step in this many is a branch, or a step of one of the traits. */
    BRANCH_ODDS = 5,
    TRAIT_ODDS = 64,
    LONGEST_LOOP = 500, /* instructions with no indirect branch; then the timer interrupts */
};

struct settings {
    char *out, *profile, *features, *size, *code_size, *cpu;
    gint64 seed;
    gboolean no_truth, vector, perf_data, system;
};

struct run {
    struct ptc_plan plan;
    struct ptc_machine machine;
    uint64_t random, size;
    enum ptc_trait traits[PTC_TRAIT_COUNT];
    unsigned trait_count;
};

static void clear_settings(struct settings *settings)
{
    g_free(settings->out);
    g_free(settings->profile);
    g_free(settings->features);
    g_free(settings->size);
    g_free(settings->code_size);
    g_free(settings->cpu);
}

/* A number of bytes, with an optional K, M or G. */
static bool parse_size(const char *text, uint64_t *size)
{
    static const char units[] = "KMG";
    size_t length = strlen(text);
    const char *unit = length ? strchr(units, g_ascii_toupper(text[length - 1])) : NULL;
    return ptref_parse_number(text, length - (unit != NULL), 10, size) &&
           !__builtin_mul_overflow(*size, unit ? PTC_BIT(10 * (unit - units + 1)) : 1, size);
}

static char *check_outputs(const struct run *run, const struct settings *settings)
{
    bool needs_vector = run->plan.fault || ptc_has(&run->plan, PTC_WITH_ADDRESS_SPACES);
    if (needs_vector && !settings->vector)
        return g_strdup("pages cannot hold a fault or two address spaces; add --vector");
    if (settings->vector && (settings->perf_data || settings->no_truth))
        return g_strdup("--vector does not go with --perf-data or --no-truth");
    return NULL;
}

static char *add_traits(struct ptc_plan *plan, const struct settings *settings)
{
    if (settings->profile && settings->features)
        return g_strdup("a profile has its own features; give --profile or --features, not both");
    if (settings->profile)
        return ptc_use_named_profile(plan, settings->profile);
    return ptc_add_named_traits(plan, settings->features ? settings->features : DEFAULT_FEATURES,
                                ALL_TRAITS);
}

/* Returns NULL, or a message. */
static char *plan_run(struct run *run, const struct settings *settings, uint64_t size)
{
    struct ptc_plan *plan = &run->plan;
    g_autoptr(GByteArray) header = ptc_choices_from_seed(settings->seed);
    ptc_clear_traits(header->data);
    *plan = ptc_read_plan(header->data, &(struct ptc_generator_options){0});
    plan->clock = (struct ptc_choices){0};
    run->random = settings->seed;

    run->size = size;
    if (!parse_size(settings->code_size ? settings->code_size : "64K", &plan->code_size) ||
        plan->code_size < LEAST_CODE || plan->code_size > MOST_CODE)
        return g_strdup_printf("--code-size: '%s' is no size from 1K to 16M", settings->code_size);
    char *problem = add_traits(plan, settings);
    if (problem)
        return problem;

    const char *wrong =
        settings->cpu ? ptref_config_set(&plan->config, "cpu", settings->cpu) : NULL;
    if (wrong)
        return g_strdup_printf("--cpu: %s", wrong);
    for (unsigned trait = 1; trait < PTC_TRAIT_COUNT; trait++) {
        if (!ptc_has(plan, trait))
            continue;
        if (ptc_traits[trait].quirk & ~ptref_config_quirks(&plan->config))
            return g_strdup_printf("CPU %s does not have %s", settings->cpu,
                                   ptc_traits[trait].name);
        if (trait != plan->fault)
            run->traits[run->trait_count++] = trait;
    }
    return check_outputs(run, settings);
}

static void take_step(struct run *run, enum ptc_trait trait)
{
    struct ptc_machine *machine = &run->machine;
    uint64_t dice = ptc_random(&run->random);
    machine->choices = ptc_choices(ptc_random(&run->random), 7);
    machine->tracer.choices = ptc_choices(ptc_random(&run->random), 7);
    if (!trait && run->trait_count && dice % TRAIT_ODDS == 0)
        trait = run->traits[(dice >> 32) % run->trait_count];
    if (!trait && machine->since_indirect > LONGEST_LOOP)
        trait = PTC_WITH_INTERRUPTS;
    ptc_step(machine, trait, (dice >> 8) % BRANCH_ODDS == 0);
}

static uint64_t size_so_far(const struct run *run)
{
    return run->machine.tracer.log.start + run->machine.tracer.log.trace->len;
}

static void write_truth(struct ptc_folder *folder, const GArray *records)
{
    for (size_t i = 0; i < records->len; i++) {
        char text[PTREF_RECORD_TEXT_SIZE];
        size_t length = ptref_format_record(ptc_record_at(records, i), text);
        text[length] = '\n';
        ptc_folder_write(folder, PTC_TRUTH_FILE, text, length + 1);
    }
}

static void take_segment(struct ptc_folder *folder, struct ptc_log *log, GArray *records)
{
    if (folder->files[PTC_TRUTH_FILE])
        ptc_tell_all(log, false, records);
    write_truth(folder, records);
    g_array_set_size(records, 0);
    ptc_folder_take(folder, log);
}

/* Bytes between the runs of code are INT3s. */
static GPtrArray *pages_of(const GArray *sections)
{
    GPtrArray *pages = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) index = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (size_t i = 0; i < sections->len; i++) {
        const struct ptref_section *section = &g_array_index(sections, struct ptref_section, i);
        for (size_t done = 0, part; done < section->size; done += part) {
            size_t offset = (section->address + done) % PTC_PAGE_SIZE;
            uint64_t address = section->address + done - offset;
            struct ptc_page *page = g_hash_table_lookup(index, &address);
            if (!page) {
                page = g_new(struct ptc_page, 1);
                *page = (struct ptc_page){.address = address, .bits = section->bits};
                memset(page->bytes, 0xcc, PTC_PAGE_SIZE);
                g_hash_table_add(index, page);
                g_ptr_array_add(pages, page);
            }
            part = MIN(section->size - done, PTC_PAGE_SIZE - offset);
            memcpy(page->bytes + offset, section->bytes + done, part);
        }
    }
    return pages;
}

static struct ptref_config write_stream(struct run *run, struct ptc_folder *folder)
{
    struct ptc_machine *machine = &run->machine;
    struct ptc_tracer *tracer = &machine->tracer;
    g_autoptr(GArray) records = ptc_records_new();
    while (size_so_far(run) < run->size && ptc_folder_is_well(folder)) {
        while (tracer->log.trace->len < PTC_SEGMENT_SIZE && size_so_far(run) < run->size)
            take_step(run, PTC_NO_TRAIT);
        if (size_so_far(run) >= run->size)
            break;
        ptc_end_segment(tracer);
        take_segment(folder, &tracer->log, records);
        ptc_trace_psb(tracer, tracer->enabled ? machine->here : NULL);
    }
    ptc_machine_finish(machine);
    take_segment(folder, &tracer->log, records);

    g_autoptr(PtcCase) image = ptc_case_of(machine);
    g_autoptr(GPtrArray) pages = pages_of(image->sections);
    ptc_folder_add_code(folder, pages);
    if (folder->files[PTC_PERF_FILE] && ptc_folder_is_well(folder))
        ptc_folder_add_perf_data(folder, pages, &image->config);
    return image->config;
}

static struct ptc_case *run_with_fault(struct run *run)
{
    while (size_so_far(run) < run->size / 2)
        take_step(run, PTC_NO_TRAIT);
    while (run->machine.here->form.size && size_so_far(run) < run->size) /* on to new code */
        take_step(run, PTC_NO_TRAIT);
    take_step(run, run->plan.fault);
    while (size_so_far(run) < run->size)
        take_step(run, PTC_NO_TRAIT);
    ptc_machine_finish(&run->machine);

    return ptc_case_of(&run->machine);
}

static void write_case(struct ptc_folder *folder, const struct ptc_case *test, gint64 seed)
{
    g_autofree char *id = g_strdup_printf(PTC_GENERATED_ID "%" PRIu64, (uint64_t)seed);
    struct ptc_label label = {id, "A generated execution.", PTC_ORIGIN_GENERATOR, {0}};
    g_autoptr(GString) text = g_string_new(PTC_VECTOR_FILE_HEAD);
    ptc_write_vector(text, &label, test);
    ptc_folder_write(folder, PTC_VECTOR_FILE, text->str, text->len);
}

static void write_vector(struct run *run, struct ptc_folder *folder, gint64 seed)
{
    g_autoptr(PtcCase) test = run_with_fault(run);
    for (unsigned i = 0; i < FAULT_TRIES && run->plan.fault && !run->machine.fault.injected; i++) {
        ptc_case_free(test);
        ptc_machine_clear(&run->machine);
        ptc_machine_init(&run->machine, &run->plan, false);
        test = run_with_fault(run);
    }
    write_case(folder, test, seed);
    ptc_folder_write(folder, PTC_TRACE_FILE, test->trace->data, test->trace->len);
}

static unsigned files_for(const struct settings *settings)
{
    if (settings->vector)
        return PTC_BIT(PTC_TRACE_FILE) | PTC_BIT(PTC_VECTOR_FILE);
    return PTC_BIT(PTC_TRACE_FILE) | PTC_BIT(PTC_ADDRESS_FILE) | PTC_BIT(PTC_PAGE_FILE) |
           (settings->no_truth ? 0 : PTC_BIT(PTC_IPS_FILE) | PTC_BIT(PTC_TRUTH_FILE)) |
           (settings->perf_data ? PTC_BIT(PTC_PERF_FILE) : 0);
}

static int generate_system(const struct settings *settings, uint64_t size)
{
    if (settings->profile || settings->cpu || settings->code_size)
        return ptc_complain("--system does not go with --profile, --cpu or --code-size");
    if (size > LARGEST_SYSTEM)
        return ptc_complain("--system needs a --size of at most 1M");
    g_autofree char *problem = NULL;
    g_autoptr(PtcCase) test = ptc_generate_long_recording(
        settings->features ? settings->features : DEFAULT_SYSTEM, settings->seed, size, &problem);
    if (!test)
        return ptc_complain("%s", problem);

    struct ptc_folder folder;
    unsigned files = (settings->no_truth ? 0 : PTC_BIT(PTC_TRUTH_FILE)) |
                     (settings->vector ? PTC_BIT(PTC_VECTOR_FILE) : 0);
    if (!ptc_folder_open(&folder, settings->out, files))
        return PTC_EXIT_CANNOT_TEST;
    const char *name = ptc_folder_add_recording(&folder, test->recording);
    write_truth(&folder, test->flow);
    if (settings->vector)
        write_case(&folder, test, settings->seed);
    if (!ptc_folder_close(&folder, true))
        return PTC_EXIT_CANNOT_TEST;
    printf("%zu bytes of trace. Decode with:\n", ptc_trace_size(test));
    ptc_print_thread_command(stdout, &folder, name, true);
    return PTC_EXIT_OK;
}

static int generate_trace(const struct settings *settings, uint64_t size)
{
    struct run run = {0};
    g_autofree char *problem = plan_run(&run, settings, size);
    if (problem)
        return ptc_complain("%s", problem);
    struct ptc_folder folder;
    if (!ptc_folder_open(&folder, settings->out, files_for(settings)))
        return PTC_EXIT_CANNOT_TEST;

    struct ptref_config config = {0};
    ptc_machine_init(&run.machine, &run.plan, false);
    if (settings->vector)
        write_vector(&run, &folder, settings->seed);
    else
        config = write_stream(&run, &folder);
    bool lacks_fault = run.plan.fault && !run.machine.fault.injected;
    ptc_machine_clear(&run.machine);
    if (!ptc_folder_close(&folder, !lacks_fault))
        return lacks_fault ? ptc_complain("this execution has no place for the fault; try another "
                                          "seed or a larger size")
                           : PTC_EXIT_CANNOT_TEST;
    if (settings->vector)
        ptc_print("wrote %s/case.yaml, for `ptconform run --vectors`\n", settings->out);
    else
        ptc_print_summary(stdout, &folder, &config);
    return PTC_EXIT_OK;
}

static int generate(const struct settings *settings)
{
    uint64_t size;
    if (!settings->out)
        return ptc_complain("name a folder with -o DIR");
    if (!parse_size(settings->size ? settings->size : "4K", &size))
        return ptc_complain("--size: '%s' is no size, such as 300, 64K or 1G", settings->size);
    if (settings->vector && size > LARGEST_VECTOR)
        return ptc_complain("--vector needs a --size of at most 64K");
    return settings->system ? generate_system(settings, size) : generate_trace(settings, size);
}

int ptc_generate_command(int argc, char **argv)
{
    struct settings settings = {0};
    const GOptionEntry options[] = {
        {"out", 'o', 0, G_OPTION_ARG_FILENAME, &settings.out, "The folder to write", "DIR"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &settings.seed, "The same seed gives the same files",
         "S"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &settings.size, "Bytes of trace (default 4K)",
         "N[K|M|G]"},
        {"code-size", 0, 0, G_OPTION_ARG_STRING, &settings.code_size,
         "Room for code, in each of up to three areas (default 64K)", "N[K|M]"},
        {"features", 0, 0, G_OPTION_ARG_STRING, &settings.features,
         "What the trace has (default " DEFAULT_FEATURES "), or none", "LIST"},
        {"profile", 0, 0, G_OPTION_ARG_STRING, &settings.profile,
         "Resemble this kind of real recording, in place of --features", "NAME"},
        {"cpu", 0, 0, G_OPTION_ARG_STRING, &settings.cpu, "The processor", "FAMILY/MODEL"},
        {"no-truth", 0, 0, G_OPTION_ARG_NONE, &settings.no_truth,
         "Leave out ips.txt and truth.txt, which are far larger than the trace", NULL},
        {"perf-data", 0, 0, G_OPTION_ARG_NONE, &settings.perf_data, "Also write perf.data", NULL},
        {"system", 0, 0, G_OPTION_ARG_NONE, &settings.system,
         "Write a perf.data of several threads and processes, in place of one trace", NULL},
        {"vector", 0, 0, G_OPTION_ARG_NONE, &settings.vector,
         "Write code and truth as the vector case.yaml", NULL},
        {0},
    };
    g_autofree char *names = ptc_trait_names(ALL_TRAITS);
    g_autofree char *profiles = ptc_profile_names(), *system_names = ptc_system_trait_names();
    g_autofree char *summary = g_strconcat(
        "Makes up a program and an execution, and writes its trace, code and truth.\n\nFeatures:\n",
        names, "\n\nProfiles:\n  ", profiles,
        "\n\nFeatures with --system (default " DEFAULT_SYSTEM "):\n", system_names, NULL);
    const struct ptc_usage usage = {
        .operands = "-o DIR",
        .summary = summary,
        .examples = "  ptconform generate -o small --seed 7 --features isa,tsx,deferred-tip\n"
                    "  ptconform generate -o big --size 1G --no-truth --features timing\n"
                    "  ptconform generate -o busy --system --features cpus,all-threads,patches\n",
        .options = options,
    };
    int status = PTC_EXIT_CANNOT_TEST;
    if (ptc_parse_options(&usage, &argc, argv, NULL))
        status = argc > 1 ? ptc_complain("unexpected argument '%s'", argv[1]) : generate(&settings);
    clear_settings(&settings);
    return status;
}
