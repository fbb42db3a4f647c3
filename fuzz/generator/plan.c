#include "fuzz/generator/profiles.h"

#define NEEDS(feature) PTC_BIT(PTC_##feature)
#define WITH(trait) PTC_BIT(PTC_WITH_##trait)

#define TRAIT_INFO(name, weight, features, implies, quirk, ...)                                    \
    {                                                                                              \
        name, features, implies, weight, quirk                                                     \
    }

const struct ptc_trait_info ptc_traits[PTC_TRAIT_COUNT] = {
#define PTC_TRAIT(constant, text, ...) [PTC_WITH_##constant] = TRAIT_INFO(text, __VA_ARGS__, 0, 0),
#include "fuzz/generator/traits.def"
#undef PTC_TRAIT
};

/* Where the header keeps what. */
enum {
    SLOTS_AT = 0,
    LAST_SLOT = PTC_PLAN_SLOTS - 1,
    CPU_AT = SLOTS_AT + PTC_PLAN_SLOTS,
    START_AT = CPU_AT + 1,
    START_SIZE = 4,
    CLOCK_AT = START_AT + START_SIZE,
    CLOCK_SIZE = 6,
    AREAS_AT = CLOCK_AT + CLOCK_SIZE,
    AREA_SIZE = 3,
    /* Its lowest bit allows doubtful points, and the others give the number of a profile. */
    STYLE_AT = AREAS_AT + PTC_PLAN_AREAS * AREA_SIZE,
};
_Static_assert(STYLE_AT + 1 <= PTC_CHOICES_HEADER, "the header is full");

#define FAULTS                                                                                     \
    (WITH(CUT) | WITH(DAMAGE) | WITH(MISSING_CODE) | WITH(GAP) | WITH(ENDLESS_LOOP) |              \
     WITH(WRONG_BRANCH) | WITH(DISORDER))
#define ERRATA                                                                                     \
    (WITH(BDM70) | WITH(BDM64) | WITH(BDD57) | WITH(SKD007) | WITH(SKD010) | WITH(SKD022) |        \
     WITH(SKL014) | WITH(SKL062) | WITH(SKL181) | WITH(SKZ84) | WITH(APL11) | WITH(APL12) |        \
     WITH(NLIP))

bool ptc_is_fault(enum ptc_trait trait)
{
    return FAULTS & PTC_BIT(trait);
}

/* Traits that together would make the truth a matter of opinion. */
static const struct {
    uint64_t these, those;
} conflicts[] = {
    /* Workarounds look ahead, so they are undefined beside a fault. */
    {FAULTS, ERRATA},
    /* A decoder may walk a tail or not, so no tail may meet a second fault or a loop. */
    {FAULTS & ~WITH(CUT), WITH(OVERFLOW) | WITH(SPIN)},
    {WITH(OVERFLOW) | WITH(SKL062), WITH(SPIN)},
    /* A decoder that resumes early has missed calls, held TIPs and changes of state. */
    {WITH(GAP), WITH(RET_COMPRESSION) | WITH(DEFERRED_TIP) | WITH(CODE32) | WITH(CODE16) |
                    WITH(ADDRESS_SPACES) | WITH(VMX)},
    {WITH(WRONG_BRANCH), WITH(DEFERRED_TIP)},
    /* Goldmont has neither event tracing nor FRED. */
    {WITH(NLIP), WITH(EVENT_TRACE) | WITH(FRED)},
    /* A FUP and then a TIP.PGE is what the workarounds look for, and what a loss leaves. */
    {WITH(INIT), ERRATA | FAULTS | WITH(CPU) | WITH(OVERFLOW)},
};

static bool conflict(uint64_t traits)
{
    for (size_t i = 0; i < G_N_ELEMENTS(conflicts); i++)
        if (traits & conflicts[i].these && traits & conflicts[i].those)
            return true;
    return __builtin_popcountll(traits & FAULTS) > 1 || __builtin_popcountll(traits & ERRATA) > 1;
}

bool ptc_add_trait(struct ptc_plan *plan, enum ptc_trait trait)
{
    uint64_t traits = 0;
    for (uint64_t due = PTC_BIT(trait); due; due &= ~traits) {
        unsigned next = __builtin_ctzll(due);
        if (ptc_traits[next].features & ~plan->features)
            return false;
        traits |= PTC_BIT(next);
        due |= ptc_traits[next].implies;
    }
    if (conflict(plan->traits | traits))
        return false;

    plan->traits |= traits;
    if (ptc_is_fault(trait))
        plan->fault = trait;
    if (trait == PTC_WITH_SKL181) /* no processor turns this workaround on */
        plan->config.quirks |= PTREF_QUIRK_SKL181;
    else if (ptc_traits[trait].quirk)
        plan->config.cpu = ptref_cpu_with_quirk(ptc_traits[trait].quirk);
    return true;
}

char *ptc_add_named_traits(struct ptc_plan *plan, const char *names, uint64_t allowed)
{
    g_auto(GStrv) list = g_strsplit_set(names, ", ", -1);
    for (char **name = list; *name; name++) {
        if (!**name || g_ascii_strcasecmp(*name, "none") == 0)
            continue;
        unsigned trait = PTC_TRAIT_COUNT - 1;
        while (trait && g_ascii_strcasecmp(ptc_traits[trait].name, *name) != 0)
            trait--;
        if (!trait || !(allowed & PTC_BIT(trait)))
            return g_strdup_printf("unknown feature '%s'; --help lists them", *name);
        if (!ptc_add_trait(plan, trait))
            return g_strdup_printf("the feature '%s' does not go with those before it", *name);
    }
    return NULL;
}

char *ptc_trait_names(uint64_t traits)
{
    enum { WIDTH = 72 };
    GString *text = g_string_new(" ");
    for (size_t trait = 1, line = 0; trait < PTC_TRAIT_COUNT; trait++) {
        if (!(traits & PTC_BIT(trait)))
            continue;
        if (text->len - line > WIDTH) {
            line = text->len;
            g_string_append(text, "\n ");
        }
        g_string_append_printf(text, " %s", ptc_traits[trait].name);
    }
    return g_string_free(text, false);
}

uint64_t ptc_little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    memcpy(&value, bytes, size);
    return GUINT64_FROM_LE(value);
}

static struct ptc_choices choices_at(const uint8_t *bytes, unsigned count)
{
    return ptc_choices(ptc_little_endian(bytes, count), count);
}

static enum ptc_trait weighted_trait(unsigned byte)
{
    unsigned total = 0;
    for (unsigned trait = 0; trait < PTC_TRAIT_COUNT; trait++) {
        total += ptc_traits[trait].weight;
        if (byte <= total)
            return trait;
    }
    return PTC_NO_TRAIT;
}

/* For a clean trace on a processor with errata: workarounds have faults too. */
static struct ptref_cpu some_cpu(unsigned byte)
{
    static const enum ptref_quirk quirks[] = {PTREF_QUIRK_SKD010, PTREF_QUIRK_BDM64,
                                              PTREF_QUIRK_SKZ84, PTREF_QUIRK_APL11,
                                              PTREF_QUIRK_NLIP};
    return ptref_cpu_with_quirk(quirks[byte % G_N_ELEMENTS(quirks)]);
}

static void fill_slot(struct ptc_plan *plan, size_t slot, const uint8_t *header, uint64_t allowed)
{
    enum ptc_trait trait = weighted_trait(header[SLOTS_AT + slot]);
    if (trait && allowed & PTC_BIT(trait) && ptc_add_trait(plan, trait))
        plan->slots[slot] = trait;
}

struct ptc_plan ptc_read_plan(const uint8_t header[PTC_CHOICES_HEADER],
                              const struct ptc_generator_options *options)
{
    struct ptc_plan plan = {
        .features = options->capabilities ? options->capabilities->features : UINT64_MAX,
        .start = choices_at(header + START_AT, START_SIZE),
        .clock = choices_at(header + CLOCK_AT, CLOCK_SIZE),
        .is_cautious = header[STYLE_AT] % 2 == 0,
    };
    for (size_t i = 0; i < PTC_PLAN_AREAS; i++)
        plan.areas[i] = choices_at(header + AREAS_AT + i * AREA_SIZE, AREA_SIZE);

    uint64_t allowed = options->valid_only ? ~FAULTS : UINT64_MAX;
    const struct ptc_profile *profile = ptc_profile_numbered(header[STYLE_AT] / 2, plan.features);
    if (profile) { /* it leaves the last slot for what goes wrong in real recordings */
        if (!profile->without_tnt)
            fill_slot(&plan, LAST_SLOT, header, allowed & (WITH(CUT) | WITH(MISSING_CODE)));
        ptc_use_profile(&plan, profile);
    }
    for (size_t slot = 0; !profile && slot < PTC_PLAN_SLOTS; slot++)
        fill_slot(&plan, slot, header, allowed);
    if (ptc_has(&plan, PTC_WITH_CPU) && !(plan.traits & (ERRATA | FAULTS)))
        plan.config.cpu = some_cpu(header[CPU_AT]);
    return plan;
}

uint8_t ptc_trait_byte(enum ptc_trait trait)
{
    unsigned total = 0;
    for (unsigned row = 1; row <= trait; row++)
        total += ptc_traits[row].weight;
    return total;
}

/* One seed in four has a profile, and one in four of those is cut short or lacks some code. */
static void choose_profile(uint8_t header[PTC_CHOICES_HEADER], uint64_t *state)
{
    header[STYLE_AT] %= 2;
    if (ptc_random(state) % 4)
        return;
    header[STYLE_AT] += 2 * (1 + ptc_random(state) % ptc_profile_count());
    unsigned fault = ptc_random(state) % 8;
    header[SLOTS_AT + LAST_SLOT] =
        fault > 1 ? 0 : ptc_trait_byte(fault ? PTC_WITH_CUT : PTC_WITH_MISSING_CODE);
}

void ptc_clear_traits(uint8_t header[PTC_CHOICES_HEADER])
{
    memset(header + SLOTS_AT, 0, PTC_PLAN_SLOTS);
    header[STYLE_AT] %= 2;
}

GByteArray *ptc_choices_from_seed(uint64_t seed)
{
    uint64_t state = ptc_random(&seed);
    unsigned most_rows = ptc_random(&state) % 32 ? 40 : 400;
    unsigned size = PTC_CHOICES_HEADER + PTC_CHOICES_ROW * (2 + ptc_random(&state) % most_rows);

    GByteArray *choices = g_byte_array_set_size(g_byte_array_sized_new(size), size);
    for (unsigned at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = GUINT64_TO_LE(ptc_random(&state));
        memcpy(choices->data + at, &word, sizeof word);
    }
    for (unsigned slot = 1 + ptc_random(&state) % PTC_PLAN_SLOTS; slot < PTC_PLAN_SLOTS; slot++)
        choices->data[SLOTS_AT + slot] = 0;
    choose_profile(choices->data, &state);
    return choices;
}
