#include "fuzz/system/system.h"

#include "conformance/rules/level.h"
#include "fuzz/system/world.h"
#include "ref/load/perf/one_thread.h"

#define NEEDS(feature) PTC_BIT(PTC_##feature)
#define KERNEL_RELEASE "6.0.0-generated"

/* A row is one byte for what happens, then choices of how, then choices of encoding. The header has
 * a byte for each trait, and then choices of the setup. */
enum { ACTION_BYTES = 4, ENCODING_BYTES = PTC_CHOICES_ROW - 1 - ACTION_BYTES, MOST_ROWS = 400 };
enum { SETUP_BYTES = 4 };

/* The other generator has a use for the first of these bytes of the header, and sets it. It heeds
 * the second only above this range, so that one can choose between the two generators. */
enum { STYLE_AT = 26, KIND_AT = 28, FIRST_RECORDING = 64, LAST_RECORDING = 67 };

_Static_assert(PTC_SYSTEM_TRAIT_COUNT + SETUP_BYTES < PTC_CHOICES_HEADER, "the header is full");

static const struct trait {
    const char *name;
    unsigned odds;
    uint64_t features, implies, excludes;
} traits[PTC_SYSTEM_TRAIT_COUNT] = {
#define PTC_SYSTEM_TRAIT(constant, ...) {__VA_ARGS__},
#include "fuzz/system/traits.def"
#undef PTC_SYSTEM_TRAIT
};

static uint64_t features_of(uint64_t set)
{
    uint64_t features = 0;
    for (unsigned trait = 0; trait < PTC_SYSTEM_TRAIT_COUNT; trait++)
        features |= set & PTC_BIT(trait) ? traits[trait].features : 0;
    return features;
}

/* A trait implies only earlier ones. */
static bool add_trait(uint64_t *set, unsigned trait, uint64_t claims)
{
    uint64_t more = *set | PTC_BIT(trait), excluded = 0;
    for (unsigned each = PTC_SYSTEM_TRAIT_COUNT; each-- > 0;) {
        more |= more & PTC_BIT(each) ? traits[each].implies : 0;
        excluded |= more & PTC_BIT(each) ? traits[each].excludes : 0;
    }
    if (more & excluded || features_of(more) & ~claims)
        return false;
    *set = more;
    return true;
}

char *ptc_system_trait_names(void)
{
    enum { WIDTH = 72 };
    GString *text = g_string_new(" ");
    for (size_t trait = 0, line = 0; trait < PTC_SYSTEM_TRAIT_COUNT; trait++) {
        if (text->len - line > WIDTH)
            line = g_string_append(text, "\n ")->len;
        g_string_append_printf(text, " %s", traits[trait].name);
    }
    return g_string_free(text, false);
}

void *ptc_world_own(struct ptc_world *world, void *memory)
{
    g_ptr_array_add(world->owned, memory);
    return memory;
}

static void plan_encoding(struct ptc_world *world, struct ptc_choices choices)
{
    struct ptc_plan *plan = &world->plan;
    *plan =
        (struct ptc_plan){.features = ~NEEDS(WHOLE_TSC), .is_cautious = true, .is_recording = true};
    plan->traits = PTC_BIT(PTC_WITH_TIMING);
    if (ptc_world_has(world, HAS(CLOCKS)))
        plan->clock = choices;
    if (ptc_world_has(world, HAS(CYCLES)))
        plan->traits |= PTC_BIT(PTC_WITH_CYCLES);
    if (ptc_world_has(world, HAS(RET_COMPRESSION)))
        plan->traits |= PTC_BIT(PTC_WITH_RET_COMPRESSION);
    if (ptc_world_has(world, HAS(DEFERRED_TIP)))
        plan->traits |= PTC_BIT(PTC_WITH_DEFERRED_TIP);
    if (ptc_world_has(world, HAS(ENCODINGS)))
        plan->traits |=
            PTC_BIT(PTC_WITH_IP_FORMS) | PTC_BIT(PTC_WITH_TNT_GROUPS) | PTC_BIT(PTC_WITH_PSB);
}

/* In the plainest clock a tick is a nanosecond, so that the times of records and of packets can be
 * compared by eye. Otherwise the TSC may be beyond the 56 bits of its packets. */
static struct ptc_clock plan_clock(struct ptc_world *world)
{
    enum { PLAIN_START = 0x1000, PLAIN_RATIO = 10, SLOWEST_MTC = 6, LEAST_CRYSTAL_TICKS = 50 };
    struct ptc_clock clock;
    ptc_clock_init(&clock, &world->plan);
    struct ptref_perf_setup *setup = &world->recording->setup;
    clock.rates.mtc_freq %= SLOWEST_MTC;
    if (!ptc_world_has(world, HAS(CLOCKS))) {
        clock.now = PLAIN_START;
        clock.rates.nom_freq = PLAIN_RATIO;
    } else if (ptc_one_in(&world->choices, 2)) {
        clock.epoch = (uint64_t)(1 + ptc_choose(&world->choices, 64)) << 56;
    }
    if (clock.rates.cpuid_15_ebx < LEAST_CRYSTAL_TICKS)
        clock.rates.cpuid_15_ebx = LEAST_CRYSTAL_TICKS;
    clock.has_mtc = !ptc_world_has(world, HAS(NO_MTC));
    clock.guest_offset = ptc_world_has(world, HAS(GUEST_TSC)) ? PTC_BIT(40) : 0;

    setup->config.clocks =
        clock.has_mtc ? clock.rates : (struct ptref_clocks){.nom_freq = clock.rates.nom_freq};
    setup->time_zero = -ptref_perf_nanoseconds(setup, clock.epoch);
    return clock;
}

static void plan_setup(struct ptc_world *world)
{
    enum { LEAST_RING = 256, MOST_BUFFERS = 3 };
    bool per_thread = ptc_world_has(world, HAS(PER_THREAD));
    bool is_ring = ptc_world_has(world, HAS(SNAPSHOTS) | HAS(SAMPLES));
    world->cpu_count =
        ptc_world_has(world, HAS(CPUS)) ? 2 + ptc_choose(&world->choices, PTC_MOST_CPUS - 1) : 1;
    struct ptref_perf_setup *setup = &world->recording->setup;
    *setup = (struct ptref_perf_setup){
        .cpus = per_thread ? 0 : world->cpu_count,
        .threads = per_thread ? 1 + ptc_choose(&world->choices, MOST_BUFFERS) : 0,
        .tid = ptc_world_has(world, HAS(ALL_THREADS)) ? 0 : PTREF_PERF_FIRST_THREAD,
        .has_time = !per_thread || ptc_world_has(world, HAS(TIMESTAMPS)),
        .switches = !per_thread,
        .cpu_wide = ptc_world_has(world, HAS(CPU_WIDE)),
        .kernel = ptc_world_has(world, HAS(KERNEL)),
        .cycles = ptc_world_has(world, HAS(CYCLES)),
        .snapshots = ptc_world_has(world, HAS(SNAPSHOTS)),
        .samples = ptc_world_has(world, HAS(SAMPLES)),
        .pipe = ptc_world_has(world, HAS(PIPE)),
        .compressed = ptc_world_has(world, HAS(COMPRESSED)),
        .mmap_ids = ptc_world_has(world, HAS(MMAP_IDS)),
    };
    if (setup->kernel && !ptc_world_has(world, HAS(KCORE)))
        setup->release = KERNEL_RELEASE;
    if (ptc_world_has(world, HAS(GUEST)))
        setup->guest = setup->guest_tid = PTREF_PERF_FIRST_THREAD;
    if (is_ring)
        world->session.ring_size = (uint64_t)LEAST_RING << ptc_one_in(&world->choices, 3);
    /* Without time, only the AUX records of a single buffer can tell when code was replaced. */
    if (!setup->has_time && (is_ring || setup->threads > 1))
        world->traits |= HAS(ASLR);
}

static void take_record(void *recording, const struct ptref_perf_record *record)
{
    ptc_recording_insert(recording, ((struct ptc_recording *)recording)->records->len, record);
}

static void begin(struct ptc_world *world, uint64_t set, struct ptc_choices choices)
{
    *world = (struct ptc_world){
        .traits = set,
        .choices = choices,
        .recording = ptc_recording_new(),
        .threads = g_ptr_array_new(),
        .files = g_ptr_array_new_with_free_func((GDestroyNotify)ptc_code_file_free),
        .owned = g_ptr_array_new_with_free_func(g_free),
        .stays = g_array_new(false, false, sizeof(struct ptc_stay)),
        .area.bits = 64,
    };
    world->session = (struct ptc_session){
        .setup = &world->recording->setup, .take = take_record, .context = world->recording};
    plan_setup(world);
    plan_encoding(world, (struct ptc_choices){.hash = choices.hash});
    struct ptc_clock clock = plan_clock(world);
    ptc_session_init(&world->session, &world->plan, &clock);
    ptc_world_begin(world);
}

static void act(struct ptc_world *world, uint64_t row)
{
    world->choices = ptc_choices(row >> 8, ACTION_BYTES);
    for (size_t i = 0; i < world->session.buffer_count; i++)
        world->session.buffers[i].tracer.choices =
            ptc_choices(row >> 8 * (1 + ACTION_BYTES), ENCODING_BYTES);
    ptc_world_act(world, row & 0xff);
}

static struct ptc_case *end(struct ptc_world *world)
{
    if (world->visits == 0)
        act(world, 0);
    ptc_collect(world, true);
    ptc_add_files(world);

    struct ptc_case *test = ptc_case_new();
    test->recording = world->recording;
    test->flow = ptc_world_truth(world);
    test->needs = NEEDS(THREADS) | features_of(world->traits);
    test->rule = ptc_world_has(world, HAS(PIPE) | HAS(COMPRESSED)) ? PTREF_REC_8 : PTREF_REC_1;
    test->level = ptc_case_level(test);

    ptc_session_clear(&world->session);
    g_ptr_array_unref(world->threads);
    g_ptr_array_unref(world->files);
    g_ptr_array_unref(world->owned);
    g_array_unref(world->stays);
    return test;
}

struct ptc_case *ptc_generate_recording(const uint8_t *choices, size_t size,
                                        const struct ptc_generator_options *options)
{
    enum { ODDS_UNIT = 256 / 16 };
    uint8_t header[PTC_CHOICES_HEADER] = {0};
    if (size)
        memcpy(header, choices, MIN(size, sizeof header));
    memmove(header + STYLE_AT, header + STYLE_AT + 1, sizeof header - STYLE_AT - 1);
    uint64_t set = 0, claims = options->capabilities ? options->capabilities->features : UINT64_MAX;
    if (options->valid_only)
        claims &= ~(NEEDS(ERRORS) | NEEDS(RECOVERY));
    for (unsigned trait = 0; trait < PTC_SYSTEM_TRAIT_COUNT; trait++)
        if (header[trait] >= 256 - ODDS_UNIT * traits[trait].odds)
            add_trait(&set, trait, claims);

    struct ptc_world world;
    begin(
        &world, set,
        ptc_choices(ptc_little_endian(header + PTC_SYSTEM_TRAIT_COUNT, SETUP_BYTES), SETUP_BYTES));
    size = MIN(size, sizeof header + (size_t)MOST_ROWS * PTC_CHOICES_ROW);
    for (size_t at = sizeof header; at < size; at += PTC_CHOICES_ROW)
        act(&world, ptc_little_endian(choices + at, MIN(size - at, PTC_CHOICES_ROW)));
    return end(&world);
}

struct ptc_case *ptc_generate_any(const uint8_t *choices, size_t size,
                                  const struct ptc_generator_options *options)
{
    uint64_t views = options->capabilities ? options->capabilities->views : 0;
    bool is_chosen =
        size > KIND_AT && choices[KIND_AT] >= FIRST_RECORDING && choices[KIND_AT] <= LAST_RECORDING;
    if (views == PTC_BIT(PTC_VIEW_THREADS) || (views & PTC_BIT(PTC_VIEW_THREADS) && is_chosen))
        return ptc_generate_recording(choices, size, options);
    return ptc_generate(choices, size, options);
}

static char *read_traits(const char *names, uint64_t *set)
{
    g_auto(GStrv) list = g_strsplit_set(names, ", ", -1);
    for (char **name = list; *name; name++) {
        unsigned trait = 0;
        if (!**name || g_ascii_strcasecmp(*name, "none") == 0)
            continue;
        while (trait < PTC_SYSTEM_TRAIT_COUNT && g_ascii_strcasecmp(traits[trait].name, *name) != 0)
            trait++;
        if (trait == PTC_SYSTEM_TRAIT_COUNT)
            return g_strdup_printf("unknown feature '%s' for --system; --help lists them", *name);
        if (!add_trait(set, trait, UINT64_MAX))
            return g_strdup_printf("the feature '%s' does not go with those before it", *name);
    }
    return NULL;
}

static uint64_t size_so_far(const struct ptc_session *session)
{
    uint64_t size = 0;
    for (size_t i = 0; i < session->buffer_count; i++)
        size += ptc_buffer_size(&session->buffers[i]);
    return size;
}

struct ptc_case *ptc_generate_long_recording(const char *names, uint64_t seed, uint64_t size,
                                             char **problem)
{
    uint64_t set = 0;
    *problem = read_traits(names, &set);
    if (*problem)
        return NULL;
    struct ptc_world world;
    begin(&world, set, ptc_choices(ptc_random(&seed), SETUP_BYTES));
    while (size_so_far(&world.session) < size)
        act(&world, ptc_random(&seed));
    return end(&world);
}
