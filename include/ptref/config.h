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

/* A zero ratio, frequency or time is "not known". */
struct ptref_clocks {
    unsigned mtc_freq; /* MTCFreq, 0 to 15 */
    unsigned nom_freq; /* the maximum non-turbo ratio */
    uint32_t cpuid_15_eax, cpuid_15_ebx;
    uint64_t tsc_near; /* a whole TSC, read near the time of the trace */
};

/* A TSC packet lacks the top byte (TIME-2). This is the nearest value with its 56 bits. */
static inline uint64_t ptref_whole_tsc(uint64_t packet, uint64_t near)
{
    return near + (uint64_t)((int64_t)((packet - near) << 8) / 256);
}

enum {
#define PTREF_QUIRK(id, ...) PTREF_QUIRK_NUMBER_##id,
#include <ptref/quirks.def>
#undef PTREF_QUIRK
    PTREF_QUIRK_COUNT
};

/* Errata that change how a trace decodes, as bits: PTREF_QUIRK_BDM70 and so on. */
enum ptref_quirk {
#define PTREF_QUIRK(id, ...) PTREF_QUIRK_##id = 1 << PTREF_QUIRK_NUMBER_##id,
#include <ptref/quirks.def>
#undef PTREF_QUIRK
};

/* The code segment of 16-bit code, in the addresses that packets use (CFG-4). */
struct ptref_segment {
    uint32_t base;
    uint32_t is_known; /* 0 or 1 */
};

/* All zero is a valid configuration. */
struct ptref_config {
    struct ptref_cpu cpu;
    unsigned quirks; /* asked for by name, beside those of the CPU */
    struct ptref_ranges filter, stop;
    struct ptref_clocks clocks;
    struct ptref_segment cs;
    uint32_t dis_tnt; /* 1 if the trace was made without TNT packets (EN-11) */
};

/* The errata that this processor has. */
unsigned ptref_cpu_quirks(struct ptref_cpu cpu);

/* Whether it holds TIPs back behind a TNT (DEF-1). One that is not in the table may. */
enum ptref_deferral { PTREF_MAY_DEFER, PTREF_DEFERS, PTREF_NEVER_DEFERS };
enum ptref_deferral ptref_cpu_deferral(struct ptref_cpu cpu);

/* The errata of the CPU, and the ones asked for by name. */
unsigned ptref_config_quirks(const struct ptref_config *config);

/* The first processor in the table with the erratum; family 0 if there is none. */
struct ptref_cpu ptref_cpu_with_quirk(enum ptref_quirk quirk);

/* PTREF_NO_RULE for a bit that is no quirk; 0 for a rule that is none. */
enum ptref_rule ptref_quirk_rule(unsigned quirk);
unsigned ptref_rule_quirk(enum ptref_rule rule);

bool ptref_in_ranges(const struct ptref_ranges *ranges, uint64_t address);

/* Sets one item from its text, for command lines, vectors and requests alike. The names are
 * cpu, erratum, filter, stop, mtc-freq, nom-freq, cpuid-0x15.eax, cpuid-0x15.ebx, tsc-near, cs-base
 * and dis-tnt; the second to the fourth add to a list. Returns NULL, or what is wrong. */
const char *ptref_config_set(struct ptref_config *config, const char *name, const char *value);

/* Calls `item` with each name and value that ptref_config_set needs to rebuild `config`. */
void ptref_config_each(const struct ptref_config *config,
                       void (*item)(void *context, const char *name, const char *value),
                       void *context);

#endif
