/* A configuration as names and values. */
#include <ptref/config.h>
#include <ptref/record.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Spaces around the number are no part of it. */
static bool parse_trimmed(const char *text, size_t length, unsigned base, uint64_t *value)
{
    while (length && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        length--;
    for (; length && (*text == ' ' || *text == '\t'); length--)
        text++;
    return ptref_parse_number(text, length, base, value);
}

static const char *set_cpu(struct ptref_cpu *cpu, const char *text)
{
    uint64_t parts[3] = {0};
    size_t count = 0;
    for (bool more = true; more; count++) {
        size_t length = strcspn(text, "/");
        if (count == 3 || !parse_trimmed(text, length, 10, &parts[count]) || parts[count] > 0xfff)
            return "expected FAMILY/MODEL[/STEPPING], such as 6/92 or 6/0x5c";
        more = text[length];
        text += length + 1;
    }
    if (count < 2)
        return "expected FAMILY/MODEL[/STEPPING], such as 6/92 or 6/0x5c";
    *cpu = (struct ptref_cpu){parts[0], parts[1], parts[2]};
    return NULL;
}

static const char *add_erratum(unsigned *quirks, const char *name)
{
    char id[32];
    snprintf(id, sizeof id, "ERR-%s", name);
    unsigned quirk =
        ptref_rule_quirk(ptref_rule_named(id)) | ptref_rule_quirk(ptref_rule_named(name));
    *quirks |= quirk;
    return quirk ? NULL : "expected an erratum that has a workaround, such as SKL181";
}

static const char *add_range(struct ptref_ranges *ranges, const char *text)
{
    struct ptref_range range;
    const char *dash = strchr(text, '-');
    if (!dash || !parse_trimmed(text, dash - text, 16, &range.low) ||
        !parse_trimmed(dash + 1, strlen(dash + 1), 16, &range.high))
        return "expected two hex addresses, as in 400000-4fffff";
    if (range.low > range.high)
        return "the range ends before it starts";
    if (ranges->count == PTREF_MAX_RANGES)
        return "a processor has at most four ranges";
    ranges->range[ranges->count++] = range;
    return NULL;
}

static bool set_number(uint32_t *number, const char *text, uint32_t most)
{
    uint64_t value = 0;
    if (!parse_trimmed(text, strlen(text), 10, &value) || value > most)
        return false;
    *number = value;
    return true;
}

static const char *set_segment(struct ptref_segment *segment, const char *text)
{
    uint64_t base = 0;
    if (!parse_trimmed(text, strlen(text), 16, &base) || base > UINT32_MAX)
        return "expected a hex address of up to 32 bits, such as f0000";
    *segment = (struct ptref_segment){base, true};
    return NULL;
}

const char *ptref_config_set(struct ptref_config *config, const char *name, const char *value)
{
    struct ptref_clocks *clocks = &config->clocks;
    const char *not_32_bits = "expected a number of up to 32 bits";

    if (strcmp(name, "cpu") == 0)
        return set_cpu(&config->cpu, value);
    if (strcmp(name, "erratum") == 0)
        return add_erratum(&config->quirks, value);
    if (strcmp(name, "filter") == 0)
        return add_range(&config->filter, value);
    if (strcmp(name, "stop") == 0)
        return add_range(&config->stop, value);
    if (strcmp(name, "mtc-freq") == 0)
        return set_number(&clocks->mtc_freq, value, 15) ? NULL : "expected a number from 0 to 15";
    if (strcmp(name, "nom-freq") == 0)
        return set_number(&clocks->nom_freq, value, 255) ? NULL : "expected a number from 0 to 255";
    if (strcmp(name, "cpuid-0x15.eax") == 0)
        return set_number(&clocks->cpuid_15_eax, value, UINT32_MAX) ? NULL : not_32_bits;
    if (strcmp(name, "cpuid-0x15.ebx") == 0)
        return set_number(&clocks->cpuid_15_ebx, value, UINT32_MAX) ? NULL : not_32_bits;
    if (strcmp(name, "tsc-near") == 0)
        return parse_trimmed(value, strlen(value), 10, &clocks->tsc_near)
                   ? NULL
                   : "expected a number of up to 64 bits";
    if (strcmp(name, "cs-base") == 0)
        return set_segment(&config->cs, value);
    if (strcmp(name, "dis-tnt") == 0)
        return set_number(&config->dis_tnt, value, 1) ? NULL : "expected 0 or 1";
    return "unknown setting";
}

struct lister {
    void (*item)(void *context, const char *name, const char *value);
    void *context;
};

static void list_ranges(struct lister to, const char *name, const struct ptref_ranges *ranges)
{
    for (size_t i = 0; i < ranges->count; i++) {
        char text[48];
        snprintf(text, sizeof text, "0x%" PRIx64 "-0x%" PRIx64, ranges->range[i].low,
                 ranges->range[i].high);
        to.item(to.context, name, text);
    }
}

static void list_number(struct lister to, const char *name, uint32_t number)
{
    if (number) {
        char text[16];
        snprintf(text, sizeof text, "%" PRIu32, number);
        to.item(to.context, name, text);
    }
}

static void list_hex(struct lister to, const char *name, uint64_t number)
{
    char text[24];
    snprintf(text, sizeof text, "0x%" PRIx64, number);
    to.item(to.context, name, text);
}

void ptref_config_each(const struct ptref_config *config,
                       void (*item)(void *context, const char *name, const char *value),
                       void *context)
{
    const struct ptref_cpu *cpu = &config->cpu;
    if (cpu->family) {
        char text[48];
        int length = snprintf(text, sizeof text, "%u/%u", cpu->family, cpu->model);
        if (cpu->stepping)
            snprintf(text + length, sizeof text - length, "/%u", cpu->stepping);
        item(context, "cpu", text);
    }
    for (unsigned quirk = 1; quirk && quirk <= config->quirks; quirk <<= 1)
        if (config->quirks & quirk && ptref_quirk_rule(quirk))
            item(context, "erratum", ptref_rule_info(ptref_quirk_rule(quirk))->id + strlen("ERR-"));

    struct lister to = {item, context};
    list_ranges(to, "filter", &config->filter);
    list_ranges(to, "stop", &config->stop);
    list_number(to, "mtc-freq", config->clocks.mtc_freq);
    list_number(to, "nom-freq", config->clocks.nom_freq);
    list_number(to, "cpuid-0x15.eax", config->clocks.cpuid_15_eax);
    list_number(to, "cpuid-0x15.ebx", config->clocks.cpuid_15_ebx);
    if (config->clocks.tsc_near)
        list_hex(to, "tsc-near", config->clocks.tsc_near);
    if (config->cs.is_known)
        list_hex(to, "cs-base", config->cs.base);
    list_number(to, "dis-tnt", config->dis_tnt);
}
