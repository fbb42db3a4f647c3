/* The rule table: every decision, error and vector cites one of its rows. */
#ifndef PTREF_RULES_H
#define PTREF_RULES_H

#include <stdbool.h>
#include <stddef.h>

enum ptref_rule {
    PTREF_NO_RULE,
#define PTREF_RULE(name, ...) PTREF_##name,
#include <ptref/rules.def>
#undef PTREF_RULE
    PTREF_RULE_COUNT
};

enum ptref_source {
    PTREF_SOURCE_SDM,     /* SDM volume 3C, edition 089 of October 2025, chapter 35 */
    PTREF_SOURCE_SU,      /* an Intel specification update */
    PTREF_SOURCE_HW,      /* seen in traces from real processors */
    PTREF_SOURCE_BOTH,    /* libipt and perf agree */
    PTREF_SOURCE_LIBIPT,  /* libipt alone */
    PTREF_SOURCE_PERF,    /* perf alone */
    PTREF_SOURCE_PEERS,   /* a point on which libipt and perf differ */
    PTREF_SOURCE_SDM_092, /* the edition of June 2026, chapter 36, read in an unofficial translation
                           */
    PTREF_SOURCE_DERIVED, /* it follows from the rules that the section names */
    PTREF_SOURCE_VECTOR_FILE,
    PTREF_SOURCE_LINUX, /* what Linux 6.12 and its perf record write into a recording */
};

/* How far the sources settle a rule. The level of a case follows from this. */
enum ptref_certainty {
    PTREF_CERTAIN,
    /* It rests on decoders' habits or on edition 092 alone; or the SDM contradicts itself or
     * Intel's decoder, and no real trace decides. */
    PTREF_PROBABLE,
    PTREF_OPEN,
};

struct ptref_rule_info {
    const char *id;
    enum ptref_source source;
    bool shown;          /* a trace can show the rule, so it must have a vector */
    const char *section; /* where in the source; may be empty */
    const char *sentence;
    enum ptref_certainty certainty;
    bool seen_on_hardware; /* traces from real processors show the rule */
};

const struct ptref_rule_info *ptref_rule_info(enum ptref_rule rule);
const char *ptref_source_name(enum ptref_source source);

/* Ignores case. PTREF_NO_RULE if there is no such id. */
enum ptref_rule ptref_rule_named(const char *id);

/* Gives these rules the numbers from PTREF_RULE_COUNT on, in place of any given before, so that
 * records can cite them. The decoder never does. Call it while no other thread reads the table. */
void ptref_extend_rules(const struct ptref_rule_info *more, size_t count);

/* One past the last rule, with those. */
enum ptref_rule ptref_rule_end(void);

#endif
