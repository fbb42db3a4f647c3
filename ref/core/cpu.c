/* Which processor has which erratum. */
#include <ptref/config.h>

#include <stddef.h>

#define Q(name) PTREF_QUIRK_##name

static const struct {
    uint8_t family;
    uint8_t models[16]; /* ends at 0 */
    unsigned quirks;
} processors[] = {
    /* Broadwell */
    {0x06, {0x3d, 0x47, 0x4f, 0x56}, Q(BDM70) | Q(BDM64) | Q(BDD57)},
    /* Skylake to Comet Lake */
    {0x06,
     {0x4e, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6},
     Q(BDM70) | Q(SKD007) | Q(SKD010) | Q(SKD022) | Q(SKL014) | Q(SKL062) | Q(SKL168)},
    /* Skylake and Ice Lake servers */
    {0x06, {0x55, 0x6a, 0x6c}, Q(BDM70) | Q(SKD022) | Q(SKL014) | Q(SKZ84)},
    /* Later servers */
    {0x06, {0x8f, 0xcf, 0xad, 0xae}, Q(BDM70) | Q(SKD022) | Q(SKZ84)},
    {0x13, {0x01}, Q(BDM70) | Q(SKD022) | Q(SKZ84)},
    /* Cannon Lake to Rocket Lake */
    {0x06, {0x66, 0x7d, 0x7e, 0x8c, 0x8d, 0xa7, 0xa8}, Q(BDM70) | Q(SKD022) | Q(SKL014)},
    /* Goldmont */
    {0x06, {0x5c}, Q(APL11) | Q(APL12) | Q(NLIP)},
    {0x06, {0x5f}, Q(APL11) | Q(APL12)},
    /* Later Atoms */
    {0x06, {0x7a, 0x86, 0x96, 0x9c, 0xaf, 0xb6, 0xdd}, Q(APL11)},
    /* Alder Lake and later */
    {0x06,
     {0x97, 0x9a, 0xb7, 0xba, 0xbf, 0xaa, 0xac, 0xb5, 0xbd, 0xc5, 0xc6, 0xcc, 0xd5},
     Q(BDM70) | Q(SKD022) | Q(APL11)},
    {0x12, {0x01, 0x03}, Q(BDM70) | Q(SKD022) | Q(APL11)},
};

static const struct {
    unsigned quirk;
    enum ptref_rule rule;
} errata[] = {
    {Q(BDM70), PTREF_ERR_BDM70},   {Q(BDM64), PTREF_ERR_BDM64},   {Q(BDD57), PTREF_ERR_BDD57},
    {Q(SKD007), PTREF_ERR_SKD007}, {Q(SKD010), PTREF_ERR_SKD010}, {Q(SKD022), PTREF_ERR_SKD022},
    {Q(SKL014), PTREF_ERR_SKL014}, {Q(SKL062), PTREF_ERR_SKL062}, {Q(SKL168), PTREF_ERR_SKL168},
    {Q(SKL181), PTREF_ERR_SKL181}, {Q(SKZ84), PTREF_ERR_SKZ84},   {Q(APL11), PTREF_ERR_APL11},
    {Q(APL12), PTREF_ERR_APL12},   {Q(NLIP), PTREF_ERR_NLIP},
};

#define COUNT(array) (sizeof(array) / sizeof *(array))

unsigned ptref_cpu_quirks(struct ptref_cpu cpu)
{
    for (size_t i = 0; i < COUNT(processors); i++)
        for (const uint8_t *model = processors[i].models; *model; model++)
            if (processors[i].family == cpu.family && *model == cpu.model)
                return processors[i].quirks;
    return 0;
}

unsigned ptref_config_quirks(const struct ptref_config *config)
{
    return config->quirks | ptref_cpu_quirks(config->cpu);
}

struct ptref_cpu ptref_cpu_with_quirk(enum ptref_quirk quirk)
{
    for (size_t i = 0; i < COUNT(processors); i++)
        if (processors[i].quirks & quirk)
            return (struct ptref_cpu){processors[i].family, processors[i].models[0], 0};
    return (struct ptref_cpu){0};
}

enum ptref_rule ptref_quirk_rule(unsigned quirk)
{
    for (size_t i = 0; i < COUNT(errata); i++)
        if (errata[i].quirk == quirk)
            return errata[i].rule;
    return PTREF_NO_RULE;
}

unsigned ptref_rule_quirk(enum ptref_rule rule)
{
    for (size_t i = 0; i < COUNT(errata); i++)
        if (errata[i].rule == rule)
            return errata[i].quirk;
    return 0;
}

bool ptref_in_ranges(const struct ptref_ranges *ranges, uint64_t address)
{
    for (size_t i = 0; i < ranges->count; i++)
        if (ranges->range[i].low <= address && address <= ranges->range[i].high)
            return true;
    return false;
}
