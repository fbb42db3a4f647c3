/* Which processor has which erratum. */
#include <ptref/config.h>

#include <stddef.h>

enum line {
    BROADWELL = 1 << 0,
    SKYLAKE = 1 << 1,        /* to Comet Lake */
    SKYLAKE_SERVER = 1 << 2, /* and Ice Lake servers */
    LATER_SERVER = 1 << 3,
    CANNON_LAKE = 1 << 4, /* to Rocket Lake */
    APOLLO_LAKE = 1 << 5, /* Goldmont, like the next */
    DENVERTON = 1 << 6,
    LATER_ATOM = 1 << 7,
    ALDER_LAKE = 1 << 8, /* and later */
    SKYLAKE_AND_LATER = SKYLAKE | SKYLAKE_SERVER | LATER_SERVER | CANNON_LAKE | ALDER_LAKE,
};

static const struct processors {
    enum line line;
    uint8_t family;
    uint8_t models[16]; /* ends at 0 */
} processors[] = {
    {BROADWELL, 0x06, {0x3d, 0x47, 0x4f, 0x56}},
    {SKYLAKE, 0x06, {0x4e, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6}},
    {SKYLAKE_SERVER, 0x06, {0x55, 0x6a, 0x6c}},
    {LATER_SERVER, 0x06, {0x8f, 0xcf, 0xad, 0xae}},
    {LATER_SERVER, 0x13, {0x01}},
    {CANNON_LAKE, 0x06, {0x66, 0x7d, 0x7e, 0x8c, 0x8d, 0xa7, 0xa8}},
    {APOLLO_LAKE, 0x06, {0x5c}},
    {DENVERTON, 0x06, {0x5f}},
    {LATER_ATOM, 0x06, {0x7a, 0x86, 0x96, 0x9c, 0xaf, 0xb6, 0xdd}},
    {ALDER_LAKE,
     0x06,
     {0x97, 0x9a, 0xb7, 0xba, 0xbf, 0xaa, 0xac, 0xb5, 0xbd, 0xc5, 0xc6, 0xcc, 0xd5}},
    {ALDER_LAKE, 0x12, {0x01, 0x03}},
    {0},
};

static const struct {
    enum ptref_rule rule;
    unsigned lines;
} errata[PTREF_QUIRK_COUNT] = {
#define PTREF_QUIRK(id, feature, lines) {PTREF_ERR_##id, lines},
#include <ptref/quirks.def>
#undef PTREF_QUIRK
};

static unsigned quirks_of(enum line line)
{
    unsigned quirks = 0;
    for (unsigned i = 0; i < PTREF_QUIRK_COUNT; i++)
        if (errata[i].lines & line)
            quirks |= 1U << i;
    return quirks;
}

/* 0 for a processor that is not in the table. */
static enum line line_of(struct ptref_cpu cpu)
{
    for (const struct processors *row = processors; row->line; row++)
        for (const uint8_t *model = row->models; *model; model++)
            if (row->family == cpu.family && *model == cpu.model)
                return row->line;
    return 0;
}

unsigned ptref_cpu_quirks(struct ptref_cpu cpu)
{
    return quirks_of(line_of(cpu));
}

/* By SDM 092, no processor with ToPA tables of several entries defers. Broadwell lacks those. */
enum ptref_deferral ptref_cpu_deferral(struct ptref_cpu cpu)
{
    enum line line = line_of(cpu);
    return !line ? PTREF_MAY_DEFER : line == BROADWELL ? PTREF_DEFERS : PTREF_NEVER_DEFERS;
}

unsigned ptref_config_quirks(const struct ptref_config *config)
{
    return config->quirks | ptref_cpu_quirks(config->cpu);
}

struct ptref_cpu ptref_cpu_with_quirk(enum ptref_quirk quirk)
{
    const struct processors *row = processors;
    while (row->line && !(quirks_of(row->line) & quirk))
        row++;
    return (struct ptref_cpu){row->family, row->models[0], 0};
}

enum ptref_rule ptref_quirk_rule(unsigned quirk)
{
    for (unsigned i = 0; i < PTREF_QUIRK_COUNT; i++)
        if (quirk == 1U << i)
            return errata[i].rule;
    return PTREF_NO_RULE;
}

unsigned ptref_rule_quirk(enum ptref_rule rule)
{
    for (unsigned i = 0; i < PTREF_QUIRK_COUNT; i++)
        if (errata[i].rule == rule)
            return 1U << i;
    return 0;
}

bool ptref_in_ranges(const struct ptref_ranges *ranges, uint64_t address)
{
    for (size_t i = 0; i < ranges->count; i++)
        if (ranges->range[i].low <= address && address <= ranges->range[i].high)
            return true;
    return false;
}
