/* What a decoder must be told, because the trace does not say (CFG-2 to CFG-5). */
#ifndef PTREF_CONFIG_H
#define PTREF_CONFIG_H

#include <ptref/rules.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Family 0 is "not known". */
struct ptref_cpu {
    unsigned family, model, stepping;
};

/* Includes both ends (FLT-1). */
struct ptref_range {
    uint64_t low, high;
};

/* IA32_RTIT_CTL has four ADDRn_CFG fields. */
enum { PTREF_MAX_RANGES = 4 };

struct ptref_ranges {
    struct ptref_range range[PTREF_MAX_RANGES];
    size_t count;
};

/* A zero ratio or frequency is "not known". */
struct ptref_clocks {
    unsigned mtc_freq; /* MTCFreq, 0 to 15 */
    unsigned nom_freq; /* the maximum non-turbo ratio */
    uint32_t cpuid_15_eax, cpuid_15_ebx;
};

/* Errata that change how a trace decodes, as bits. */
enum ptref_quirk {
    PTREF_QUIRK_BDM70 = 1 << 0,
    PTREF_QUIRK_BDM64 = 1 << 1,
    PTREF_QUIRK_BDD57 = 1 << 2,
    PTREF_QUIRK_SKD007 = 1 << 3,
    PTREF_QUIRK_SKD010 = 1 << 4,
    PTREF_QUIRK_SKD022 = 1 << 5,
    PTREF_QUIRK_SKL014 = 1 << 6,
    PTREF_QUIRK_SKL062 = 1 << 7,
    PTREF_QUIRK_SKL168 = 1 << 8,
    PTREF_QUIRK_SKL181 = 1 << 9,
    PTREF_QUIRK_SKZ84 = 1 << 10,
    PTREF_QUIRK_APL11 = 1 << 11,
    PTREF_QUIRK_APL12 = 1 << 12,
    PTREF_QUIRK_NLIP = 1 << 13,
};

/* All zero is a valid configuration. */
struct ptref_config {
    struct ptref_cpu cpu;
    unsigned quirks; /* asked for by name, beside those of the CPU */
    struct ptref_ranges filter, stop;
    struct ptref_clocks clocks;
};

/* The errata that this processor has. */
unsigned ptref_cpu_quirks(struct ptref_cpu cpu);

/* Those, and the ones asked for by name. */
unsigned ptref_config_quirks(const struct ptref_config *config);

/* The first processor in the table with the erratum; family 0 if there is none. */
struct ptref_cpu ptref_cpu_with_quirk(enum ptref_quirk quirk);

/* PTREF_NO_RULE for a bit that is no quirk; 0 for a rule that is none. */
enum ptref_rule ptref_quirk_rule(unsigned quirk);
unsigned ptref_rule_quirk(enum ptref_rule rule);

bool ptref_in_ranges(const struct ptref_ranges *ranges, uint64_t address);

/* Sets one item from its text, for command lines, vectors and requests alike. The names are
 * cpu, erratum, filter, stop, mtc-freq, nom-freq, cpuid-0x15.eax and cpuid-0x15.ebx; the
 * second to the fourth add to a list. Returns NULL, or what is wrong. */
const char *ptref_config_set(struct ptref_config *config, const char *name, const char *value);

/* Calls `item` with each name and value that ptref_config_set needs to rebuild `config`. */
void ptref_config_each(const struct ptref_config *config,
                       void (*item)(void *context, const char *name, const char *value),
                       void *context);

#endif
